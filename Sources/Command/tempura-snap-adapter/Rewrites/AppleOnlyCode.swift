import SnapFiles
import SwiftSyntax

/// Rewrites code that Xcode accepts, and that the compiler or the Foundation of Linux would refuse or misread.
final class AppleOnlyCode: SyntaxVisitor {
  /// Initializers with no arguments that Linux lacks, and what stands for each.
  private static let emptyInitializers: [String: String] = [
    "NSAttributedString": #"NSAttributedString(string: "")"#,
    "NSMutableAttributedString": #"NSMutableAttributedString(string: "")"#,
    "ProcessInfo": "ProcessInfo.processInfo", "Progress": "Progress(totalUnitCount: 0)",
  ]
  /// A static member of `CGFloat` hides each of these in an extension of it.
  private static let hiddenFunctions: Set<String> = ["abs"]

  private let file: SourceFile
  private let others: OtherFiles

  init(file: SourceFile, others: OtherFiles) {
    self.file = file
    self.others = others
    super.init(viewMode: .sourceAccurate)
  }

  /// The statements of `main.swift` launch the app, which no test does.
  override func visit(_ node: CodeBlockItemSyntax) -> SyntaxVisitorContinueKind {
    guard FilePath.name(of: file.path) == "main.swift" else { return .visitChildren }
    if node.item.is(DeclSyntax.self) || node.ancestors.contains(where: \.isBody) { return .visitChildren }
    file.remove(node)
    return .skipChildren
  }

  /// Linux ignores a version of iOS, and so would take every one as available.
  override func visit(_ node: AvailabilityConditionSyntax) -> SyntaxVisitorContinueKind {
    let versions = node.availabilityArguments.compactMap { $0.argument.as(PlatformVersionSyntax.self) }
    guard let version = versions.first(where: { $0.platform.text == "iOS" })?.version else { return .skipChildren }
    let negation = node.availabilityKeyword.text == "#unavailable" ? "!" : ""
    file.replace(node, with: "\(negation)_Snapshot.isSystem(atLeast: \(version.oneLine.replacing(".", with: ", ")))")
    return .skipChildren
  }

  override func visit(_ node: VariableDeclSyntax) -> SyntaxVisitorContinueKind {
    guard node.attributes.named("NSManaged") != nil, let binding = node.bindings.first, binding.accessorBlock == nil
    else { return .visitChildren }
    let value = "_managedValue(\(binding.pattern.oneLine.swiftLiteral))"
    if node.ancestors.first(where: { $0.isProtocol((any DeclGroupSyntax).self) })?.is(ExtensionDeclSyntax.self) == true
    {
      // Core Data's, which has no store here.
      file.insert(
        " { get { \(trap(binding.pattern.oneLine, at: node)) } set { _ = \(binding.pattern.oneLine) } }", after: binding
      )
    } else {
      if node.modifiers.named("weak") == nil { file.insert("lazy ", before: node.bindingSpecifier) }
      file.insert(" = " + value, after: binding)
    }
    return .visitChildren
  }

  override func visit(_ node: FunctionDeclSyntax) -> SyntaxVisitorContinueKind {
    if node.attributes.named("NSManaged") != nil, node.body == nil {
      file.insert(" { \(trap(node.fullName, at: node)) }", after: node)
    }
    return .visitChildren
  }

  override func visit(_ node: FunctionCallExprSyntax) -> SyntaxVisitorContinueKind {
    guard let name = node.calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.text else {
      return .visitChildren
    }
    if let text = Self.emptyInitializers[name], node.arguments.isEmpty, node.trailingClosure == nil,
      others.types(for: node)[name]?.declaration == nil
    {
      file.replace(node, with: text)
    } else if Self.hiddenFunctions.contains(name), node.arguments.count == 1, node.enclosingTypeName == "CGFloat",
      others.types(for: node)["CGFloat"]?.members.contains(where: { $0.function?.name.text == name }) != true
    {
      file.insert("Swift.", before: node)
    }
    return .visitChildren
  }

  override func visit(_ node: MemberAccessExprSyntax) -> SyntaxVisitorContinueKind {
    if let base = node.base?.as(DeclReferenceExprSyntax.self), base.baseName.text == "Darwin" {
      file.replace(base, with: "Glibc")
      if ["stdin", "stdout", "stderr"].contains(node.declName.oneLine) { file.insert("!", after: node) }
    }
    return .visitChildren
  }

  /// Linux does not bridge the numbers in an array.
  override func visit(_ node: SequenceExprSyntax) -> SyntaxVisitorContinueKind {
    // A pattern is a cast at run time already, and a literal takes its type from the cast.
    guard node.parent?.is(ExpressionPatternSyntax.self) == false else { return .visitChildren }
    for (cast, type) in zip(node.elements, node.elements.dropFirst()) {
      guard let cast = cast.as(UnresolvedAsExprSyntax.self), cast.questionOrExclamationMark == nil,
        ["[NSNumber]", "[NSNumber]?"].contains(type.oneLine),
        !Self.endsLiteral(cast.previousToken(viewMode: .sourceAccurate))
      else { continue }
      file.replace(from: cast, through: type, with: "~~>> (\(type.oneLine)).self")
    }
    return .visitChildren
  }

  private static func endsLiteral(_ token: TokenSyntax?) -> Bool {
    guard let elements = token?.parent?.as(ArrayExprSyntax.self)?.elements.map(\.expression.oneLine) else {
      return token?.text == "nil"
    }
    // Variables in it still have to be bridged.
    return elements.contains { $0.hasPrefix(".") }
      || elements.allSatisfy { Double($0) != nil || $0.hasPrefix("NSNumber(") }
  }

  private func trap(_ name: String, at node: some SyntaxProtocol) -> String {
    let declaration = [node.enclosingTypeName, name].compactMap { $0 }.joined(separator: ".")
    return
      "_unbuilt(\(declaration.swiftLiteral), \"Core Data is not available\", missing: \"CoreData\", #filePath, #line)"
  }
}
