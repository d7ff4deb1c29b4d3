import SwiftSyntax

/// Writes a `Selector` that holds the method itself, in place of one that names it.
enum SelectorExpression {
  static func text(for method: FunctionDeclSyntax, of type: String) -> String {
    // Nothing here sends more than two arguments, so any other method is only named.
    guard method.labels.count <= 2, method.signature.effectSpecifiers == nil else {
      return "Selector(\(method.selectorName.swiftLiteral))"
    }
    let reference = "\(type).\(method.labels.isEmpty ? method.name.text : method.fullName)"
    return text(name: method.selectorName, reference: reference, takesNothing: method.labels.isEmpty)
  }

  /// For `#selector(…)`. Nil for a property's getter or setter, which is only ever compared.
  static func text(for macro: MacroExpansionExprSyntax, in file: SourceFile, index: TypeIndex) -> String? {
    guard let argument = macro.arguments.first, argument.label == nil else { return nil }
    var expression = argument.expression
    // An `as` picks among overloads, which the method's own declaration does here.
    if let sequence = expression.as(SequenceExprSyntax.self), let first = sequence.elements.first { expression = first }
    let access = expression.as(MemberAccessExprSyntax.self)
    guard let name = access?.declName ?? expression.as(DeclReferenceExprSyntax.self) else { return nil }

    let enclosing = macro.enclosingTypeName
    var base = access?.base?.oneLine ?? "self"
    var owner = enclosing.flatMap { index[$0, in: file] }
    if base == "self" || base == "Self" {
      base =
        owner?.protocolDeclaration == nil ? enclosing?.split(separator: ".").last.map(String.init) ?? "Self" : "Self"
    } else if base.split(separator: ".").last?.drop(while: { $0 == "_" }).first?.isUppercase == true {
      owner = index[base, in: file]
      if owner?.protocolDeclaration != nil || index.libraryProtocols[base] != nil { base = "(any \(base))" }
    } else {
      base = base.hasSuffix("?") ? "Swift.type(of: \(base.dropLast())!)" : "Swift.type(of: \(base))"
      owner = nil
    }

    let searched = owner.map { [$0] + index.ancestors(of: $0) } ?? index.types
    let candidates = searched.flatMap(\.members).filter { member in
      member.nameToken.text == name.baseName.text && member.function != nil
        && (name.argumentNames == nil || member.key == name.oneLine)
    }
    let exposed = candidates.first { $0.attributes.named("objc") != nil || $0.attributes.named("IBAction") != nil }
    if let found = exposed ?? (owner == nil ? nil : candidates.first), let method = found.function {
      if found.modifiers.named("optional") != nil { return "Selector(\(method.selectorName.swiftLiteral))" }
      return found.isStatic
        ? "Selector(_name: \(method.selectorName.swiftLiteral), typeMethod: \(base).\(name.oneLine))"
        : text(for: method, of: base)
    }
    if name.argumentNames?.arguments.count ?? 0 > 2 { return nil }
    let colons = name.argumentNames?.arguments.enumerated().map {
      $0 == 0 || $1.name.text == "_" ? ":" : $1.name.text + ":"
    }
    return text(
      name: name.baseName.text + (colons ?? []).joined(), reference: "\(base).\(name.oneLine)", takesNothing: false)
  }

  private static func text(name: String, reference: String, takesNothing: Bool) -> String {
    "Selector(_name: \(name.swiftLiteral), \(takesNothing ? "plainMethod" : "method"): \(reference))"
  }
}
