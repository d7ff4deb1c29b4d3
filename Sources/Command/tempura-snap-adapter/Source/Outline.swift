import SnapImage
import SwiftSyntax

/// A file's code without its bodies.
final class Outline: SyntaxAnyVisitor {
  private struct PrivatePart {
    let names: [String]
    var words: [String] = []
  }

  private var openWords: [String] = []
  private var privateParts: [PrivatePart] = []
  /// The declaration of the last private part, while it is being walked.
  private var currentPart: SyntaxIdentifier?
  private(set) var bodyCount: Int = 0
  private(set) var declarationCount: Int = 0

  init(of file: SourceFile) {
    super.init(viewMode: .sourceAccurate)
    walk(file.tree)
  }

  var digest: String { Self.digest(of: openWords + privateParts.flatMap(\.words)) }

  /// Of all that other files can depend on. That takes in a private declaration which may decide another's type.
  var interfaceDigest: String {
    var (words, hidden) = (openWords, privateParts)
    var named = Set(words)
    while let index = hidden.firstIndex(where: { !named.isDisjoint(with: $0.names) }) {
      let part = hidden.remove(at: index)
      words += part.words
      named.formUnion(part.words)
    }
    return Self.digest(of: words)
  }

  private static func digest(of words: [String]) -> String { Digest(of: words.joined(separator: " ")).description }

  override func visitAny(_ node: Syntax) -> SyntaxVisitorContinueKind {
    // A closure may be a property's first value, and so decide its type.
    if node.isBody, !node.is(ClosureExprSyntax.self) {
      if !node.ancestors.contains(where: \.isBody) { bodyCount += 1 }
      return .skipChildren
    }
    guard let declaration = node.as(DeclSyntax.self) else { return .visitChildren }
    if !declaration.declaredName.isEmpty { declarationCount += 1 }
    if currentPart == nil, let names = declaration.namesKeptToItsFile {
      privateParts.append(PrivatePart(names: names))
      currentPart = node.id
    }
    return .visitChildren
  }

  override func visitAnyPost(_ node: Syntax) {
    if node.id == currentPart { currentPart = nil }
  }

  override func visit(_ token: TokenSyntax) -> SyntaxVisitorContinueKind {
    let word = Self.kindOfLiteral(token) ?? token.text
    if currentPart == nil { openWords.append(word) } else { privateParts[privateParts.count - 1].words.append(word) }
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

extension DeclSyntax {
  /// The names that it declares. Nil if another file can tell that it is there.
  fileprivate var namesKeptToItsFile: [String]? {
    guard access?.hasSuffix("private") == true else { return nil }
    guard let members = self.as(ExtensionDeclSyntax.self)?.memberBlock.members.declarations else {
      return plainName.map { [$0] }
    }
    let names = members.filter { $0.access?.hasSuffix("private") != false }.compactMap(\.plainName)
    return names.count == members.count ? names : nil
  }

  private var access: String? { asProtocol((any WithModifiersSyntax).self)?.modifiers.access?.name.text }

  /// Nil for what is used without its name, as an initializer, a subscript and an operator are.
  private var plainName: String? {
    guard let variable = self.as(VariableDeclSyntax.self) else {
      guard let name = asProtocol((any NamedDeclSyntax).self)?.name, case .identifier = name.tokenKind else {
        return nil
      }
      return name.text
    }
    guard variable.bindings.count == 1, !variable.mayShapeMemberwiseInitializer else { return nil }
    return variable.bindings.first?.pattern.as(IdentifierPatternSyntax.self)?.identifier.text
  }
}

extension VariableDeclSyntax {
  fileprivate var mayShapeMemberwiseInitializer: Bool {
    let owner = ancestors.first { $0.isProtocol((any DeclGroupSyntax).self) }
    guard owner?.is(StructDeclSyntax.self) == true, modifiers.named("static") == nil, let binding = bindings.first,
      binding.accessorBlock?.isBody != true
    else { return false }
    // A private one stays out if it is a constant, or has a wrapper, and needs no value.
    let wrapper = attributes.first?.as(AttributeSyntax.self)
    if wrapper?.arguments != nil { return false }
    return binding.initializer == nil || bindingSpecifier.text == "var" && wrapper == nil
  }
}
