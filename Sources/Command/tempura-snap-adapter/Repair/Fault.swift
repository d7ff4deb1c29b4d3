import SnapAdapterJob
import SnapModel
import SwiftSyntax

/// One of the compiler's errors, and where in the syntax of a copy it is.
struct Fault {
  private(set) var error: CompilerError
  let file: SourceFile
  let token: TokenSyntax
  /// The declaration of a type or of the file that holds it. What is declared inside a body does not count.
  let declaration: DeclSyntax?
  /// That declaration, or a statement at the top of the file, as an item of its list.
  let item: Syntax
  /// The outermost body that holds it.
  let body: Syntax?
  /// The statements that hold it, from the inside out.
  let statements: [CodeBlockItemSyntax]

  init?(_ error: CompilerError, in file: SourceFile, lines: [Int]) {
    let column = error.location.column ?? 1
    // A line that code was added to is in two parts.
    let line = lines.first { file.converter.sourceLines[$0 - 1].utf8.count > column } ?? lines.first
    guard let line, let token = file.tree.token(at: file.converter.position(ofLine: line, column: column)) else {
      return nil
    }
    let ancestors = Array(token.ancestors)
    let bodyIndex = ancestors.lastIndex(where: \.isBody)
    let outside = ancestors[(bodyIndex ?? 0)...]
    guard let item = outside.first(where: { $0.is(MemberBlockItemSyntax.self) || $0.is(CodeBlockItemSyntax.self) })
    else {
      return nil
    }
    (self.error, self.file, self.token, self.item) = (error, file, token, item)
    declaration =
      item.as(MemberBlockItemSyntax.self)?.decl ?? item.as(CodeBlockItemSyntax.self)?.item.as(DeclSyntax.self)
    body = bodyIndex.map { ancestors[$0] }
    statements = ancestors[..<(bodyIndex ?? 0)].compactMap { $0.as(CodeBlockItemSyntax.self) }
  }

  static func all(_ errors: [CompilerError], in file: SourceFile) -> [Fault] {
    var lines: [SnapModel.SourceLocation: [Int]] = [:]
    for line in 1...max(file.converter.sourceLines.count, 1) {
      let place = file.converter.location(for: file.converter.position(ofLine: line, column: 1))
      lines[.init(file: place.presumedFile, line: place.presumedLine), default: []].append(line)
    }
    let faults = errors.compactMap { error in
      Fault(error, in: file, lines: lines[.init(file: error.location.file, line: error.location.line)] ?? [])
    }
    return faults.sorted { $0.token.position < $1.token.position }
  }

  /// A placeholder's one initializer is `init(from:)`, so the compiler blames the labels of any other, and not the type.
  func blamingPlaceholder(among names: [String]) -> Fault {
    let call = token.ancestors.lazy.compactMap { $0.as(FunctionCallExprSyntax.self) }.first
    guard error.message.contains("'from"), let callee = call?.calledExpression.oneLine.prefix(while: { $0 != "<" }),
      let name = names.first(where: { callee == $0 || callee == $0 + ".init" })
    else { return self }
    var fault = self
    (fault.error.message, fault.error.missing) = ("\(name) is not available here", name)
    return fault
  }

  /// The nearest node of a kind that holds the error, within the declaration and outside its bodies.
  func enclosing<Node: SyntaxProtocol>(_ kind: Node.Type) -> Node? {
    (body ?? Syntax(token)).ancestors.prefix { $0.id != item.id }.lazy.compactMap { $0.as(kind) }.first
  }

  var isInGeneratedCode: Bool { error.location.file == file.path }

  /// For an error about a type or an extension itself.
  var group: (any DeclGroupSyntax)? { declaration?.asProtocol((any DeclGroupSyntax).self) }

  func record(_ kind: Repair.Kind, owner: String? = nil, name: String? = nil) -> Repair {
    var (owner, name) = (owner ?? item.enclosingTypeName, name ?? declaration?.declaredName ?? "")
    if kind == .trap, owner?.hasPrefix(PreviewTests.classPrefix) == true { (owner, name) = (nil, "#Preview") }
    return Repair(kind, owner: owner, name: name, at: origin, error: error.message, missing: error.missing)
  }

  /// A member that was moved here from an extension keeps its name, and is put down to the file as a whole.
  private var origin: SnapModel.SourceLocation? {
    guard isInGeneratedCode else { return .init(file: error.location.file, line: error.location.line) }
    let original = file.converter.location(for: file.converter.position(ofLine: 3, column: 1)).presumedFile
    let isApps = original != file.path && declaration?.declaredName.first?.isLetter == true
    return isApps ? .init(file: original) : nil
  }

  /// A call that never returns, or one of any type.
  func trap(asValue: Bool = false) -> String {
    let arguments = [
      record(.trap).fullName.swiftLiteral, error.message.swiftLiteral, "missing: " + (error.missing ?? "").swiftLiteral,
      error.location.file.swiftLiteral, "\(error.location.line ?? 0)",
    ]
    return "_unbuilt\(asValue ? "Value" : "")(\(arguments.joined(separator: ", ")))"
  }
}

extension SyntaxProtocol {
  /// Whether it is a trap and nothing more, with or without braces.
  var isTrap: Bool {
    tokens(viewMode: .sourceAccurate).first { $0.tokenKind != .leftBrace }?.text.hasPrefix("_unbuilt") == true
  }

  /// Whether it is, or holds, a test of either library.
  var holdsTests: Bool {
    if let function = Syntax(self).as(FunctionDeclSyntax.self) {
      return function.name.text.hasPrefix("test") && function.labels.isEmpty || function.attributes.named("Test") != nil
    }
    let members = Syntax(self).asProtocol((any DeclGroupSyntax).self)?.memberBlock.members.declarations
    return members?.contains(where: \.holdsTests) == true
  }
}
