import SwiftSyntax

/// On Linux, XCTest aborts on a synchronous main-actor test unless its class has an asynchronous one too.
struct MainActorTests {
  let index: TypeIndex

  func apply() {
    for type in index.types where index.lineage(of: type).contains("XCTestCase") {
      let isIsolated = ([type] + index.ancestors(of: type)).contains {
        $0.declaration?.attributes.named("MainActor") != nil
      }
      let tests = type.members.filter { $0.key.hasPrefix("test") && $0.key.hasSuffix("()") }
      guard let declaration = type.classDeclaration,
        tests.contains(where: { isIsolated || $0.attributes.named("MainActor") != nil })
      else { continue }
      type.file?.addMembers("func test_\(type.name.asIdentifierPart)_isolation() async {}", to: declaration.memberBlock)
    }
  }
}
