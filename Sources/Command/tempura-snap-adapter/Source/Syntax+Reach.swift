import SwiftSyntax

// How far the effects of a declaration reach.
extension DeclSyntax {
  /// The names that it declares. Nil if another file can tell that it is there.
  var namesKeptToItsFile: [String]? {
    guard access?.hasSuffix("private") == true else { return nil }
    guard let members = self.as(ExtensionDeclSyntax.self)?.memberBlock.members.declarations else {
      return plainName.map { [$0] }
    }
    let names = members.filter { $0.access?.hasSuffix("private") != false }.compactMap(\.plainName)
    return names.count == members.count ? names : nil
  }

  /// The name of a type's method or property, if code has to spell it to use it.
  var memberName: String? {
    guard parent?.is(MemberBlockItemSyntax.self) == true,
      self.is(FunctionDeclSyntax.self) || self.is(VariableDeclSyntax.self),
      let name = plainName, !name.hasPrefix("`"), !Self.impliedMembers.contains(name)
    else { return nil }
    return name
  }

  /// The compiler uses these for other syntax.
  private static let impliedMembers: Set<String> = [
    "appendInterpolation", "buildArray", "buildBlock", "buildEither", "buildExpression", "buildFinalResult", "buildIf",
    "buildLimitedAvailability", "buildOptional", "buildPartialBlock", "callAsFunction", "dynamicallyCall",
    "projectedValue", "wrappedValue",
  ]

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

extension ClosureExprSyntax {
  /// As in `let label: UILabel = { … }()`, where nothing in it can change the property's type.
  var setsUpTypedProperty: Bool {
    guard let call = parent?.as(FunctionCallExprSyntax.self), call.calledExpression.id == id,
      let type = call.parent?.parent?.as(PatternBindingSyntax.self)?.typeAnnotation
    else { return false }
    return !type.tokens(viewMode: .sourceAccurate).contains { ["some", "_"].contains($0.text) }
  }
}
