import SwiftSyntax

/// A method or property, as declared.
final class Member {
  let file: SourceFile
  let declaration: DeclSyntax
  let function: FunctionDeclSyntax?
  let variable: VariableDeclSyntax?
  let nameToken: TokenSyntax
  let enclosingExtension: ExtensionDeclSyntax?
  /// The same for a member and one that overrides or implements it.
  let key: String
  /// Set when the member it overrides exists only in the copy.
  var needsOverrideKeyword: Bool = false
  /// Set when the member it overrides exists only on iOS.
  var losesOverrideKeyword: Bool = false

  init?(_ declaration: DeclSyntax, in enclosingExtension: ExtensionDeclSyntax?, file: SourceFile) {
    function = declaration.as(FunctionDeclSyntax.self)
    variable = declaration.as(VariableDeclSyntax.self)
    guard let name = function?.name ?? variable?.bindings.first?.pattern.as(IdentifierPatternSyntax.self)?.identifier
    else { return nil }
    self.file = file
    self.declaration = declaration
    self.enclosingExtension = enclosingExtension
    nameToken = name
    key = function?.fullName ?? name.text
  }

  var attributes: AttributeListSyntax { function?.attributes ?? variable?.attributes ?? [] }
  var modifiers: DeclModifierListSyntax { function?.modifiers ?? variable?.modifiers ?? [] }
  var keyword: TokenSyntax { function?.funcKeyword ?? variable?.bindingSpecifier ?? nameToken }
  var isOverride: Bool { needsOverrideKeyword || !losesOverrideKeyword && modifiers.named("override") != nil }
  var isStatic: Bool { modifiers.named("static") != nil || modifiers.named("class") != nil }
  var isPrivate: Bool {
    (modifiers.access ?? enclosingExtension?.modifiers.access)?.name.text.hasSuffix("private") ?? false
  }
  var isPublic: Bool {
    ["public", "open"].contains((modifiers.access ?? enclosingExtension?.modifiers.access)?.name.text)
  }
  var hasSetter: Bool { accessors.contains("set") }
  var hasObservers: Bool { accessors.contains("didSet") || accessors.contains("willSet") }

  var isExposedToObjectiveC: Bool {
    ["objc", "IBAction", "IBInspectable"].contains {
      (attributes.named($0) ?? enclosingExtension?.attributes.named($0)) != nil
    }
  }

  private var accessors: [String] {
    let list = variable?.bindings.first?.accessorBlock?.accessors.as(AccessorDeclListSyntax.self)
    return list?.map(\.accessorSpecifier.text) ?? []
  }

  /// A name that no superclass or subclass has.
  func privateName(in type: TypeEntry) -> String { "_\(type.name)_\(key)".asIdentifierPart }

  /// The renamed member overrides nothing.
  func rename(to newName: String, access: String = "internal ") {
    file.replace(nameToken, with: newName)
    for modifier in modifiers where ["override", "dynamic"].contains(modifier.name.text) { file.remove(modifier) }
    if let old = modifiers.access { file.remove(old) }
    file.insert(access, before: modifiers.first.map(Syntax.init) ?? Syntax(keyword))
  }
}
