import SnapAdapterJob
import SnapImage
import SwiftSyntax

/// A file's code without its bodies.
final class Outline: SyntaxAnyVisitor {
  /// A declaration that may come and go with no change to the interface.
  private struct Part {
    let names: [String]
    /// The type of a leaf member. Nil for a private declaration.
    var owner: String?
    /// How many open words come before it, which tells what it is inside.
    let position: Int
    var words: [String] = []
  }

  private let path: String
  private let leafTypes: Set<String>
  private var openWords: [String] = []
  private var parts: [Part] = []
  /// The declaration of the last part, while it is being walked.
  private var currentPart: SyntaxIdentifier?
  /// The closure that is being walked, if it decides no type.
  private var currentSetUp: SyntaxIdentifier?
  private(set) var bodyCount: Int = 0
  private(set) var declarationCount: Int = 0

  init(of file: SourceFile, leafTypes: Set<String>) {
    (path, self.leafTypes) = (file.path, leafTypes)
    super.init(viewMode: .sourceAccurate)
    walk(file.tree)
  }

  var digest: String { Self.digest(of: openWords + parts.flatMap(\.words)) }

  /// Of all that other files can depend on, but for `members`. That takes in a private declaration which may decide
  /// another's type.
  var interfaceDigest: String {
    var words = openWords
    var hidden = parts.filter { $0.owner == nil }
    var named = Set(words + parts.filter { $0.owner != nil }.flatMap(\.words))
    while let index = hidden.firstIndex(where: { !named.isDisjoint(with: $0.names) }) {
      let part = hidden.remove(at: index)
      words += part.words
      named.formUnion(part.words)
    }
    return Self.digest(of: words)
  }

  var members: [AdapterJob.LeafMember] {
    parts.compactMap { part in
      guard let owner = part.owner, let name = part.names.first else { return nil }
      let digest = Self.digest(of: [path, "\(part.position)"] + part.words)
      return AdapterJob.LeafMember(owner: owner, name: name, digest: digest)
    }
  }

  private static func digest(of words: [String]) -> String { Digest(of: words.joined(separator: " ")).description }

  override func visitAny(_ node: Syntax) -> SyntaxVisitorContinueKind {
    // A closure may be a property's first value, and so decide its type.
    if node.isBody, !node.is(ClosureExprSyntax.self) {
      if !node.ancestors.contains(where: \.isBody) { bodyCount += 1 }
      return .skipChildren
    }
    if currentSetUp == nil, node.as(ClosureExprSyntax.self)?.setsUpTypedProperty == true { currentSetUp = node.id }
    guard let declaration = node.as(DeclSyntax.self) else { return .visitChildren }
    if !declaration.declaredName.isEmpty { declarationCount += 1 }
    if currentPart == nil, currentSetUp == nil, let part = part(for: declaration) {
      parts.append(part)
      currentPart = node.id
    }
    return .visitChildren
  }

  private func part(for declaration: DeclSyntax) -> Part? {
    if let names = declaration.namesKeptToItsFile { return Part(names: names, position: openWords.count) }
    guard let name = declaration.memberName, let type = declaration.enclosingTypeName, leafTypes.contains(type) else {
      return nil
    }
    return Part(names: [name], owner: type.split(separator: ".").last.map(String.init), position: openWords.count)
  }

  override func visitAnyPost(_ node: Syntax) {
    if node.id == currentPart { currentPart = nil }
    if node.id == currentSetUp { currentSetUp = nil }
  }

  override func visit(_ token: TokenSyntax) -> SyntaxVisitorContinueKind {
    guard currentSetUp == nil else { return .skipChildren }
    let word = Self.kindOfLiteral(token) ?? token.text
    if currentPart == nil { openWords.append(word) } else { parts[parts.count - 1].words.append(word) }
    return .skipChildren
  }

  /// Other code can depend on the type of a first value, and not on its digits or letters.
  private static func kindOfLiteral(_ token: TokenSyntax) -> String? {
    let kind: String
    switch token.tokenKind {
    case .integerLiteral: kind = "0"
    case .floatLiteral: kind = "0.0"
    case .stringSegment: kind = ""
    default: return nil
    }
    return token.ancestors.contains { $0.is(InitializerClauseSyntax.self) } ? kind : nil
  }
}
