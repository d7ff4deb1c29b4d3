import SwiftSyntax

/// Gives each `@objc optional` requirement a protocol of its own, adopted by the classes that implement it, so that
/// `delegate?.method?()` becomes a cast and is nil just when it would be on iOS.
struct OptionalRequirements {
  static let callPrefix: String = "_optional_"

  private let index: TypeIndex
  private let requirements: [(owner: TypeEntry, member: Member)]
  private let libraryKeys: Set<String>

  init(index: TypeIndex) {
    self.index = index
    requirements = index.types.filter { $0.protocolDeclaration != nil }.flatMap { owner in
      owner.members.filter { $0.modifiers.named("optional") != nil }.map { (owner, $0) }
    }
    libraryKeys = Set(
      index.libraryProtocols.values.flatMap(\.members).filter { $0.enclosingExtension != nil }.map(\.key))
  }

  func isDeclaredByApp(_ key: String, hasTrailingClosure: Bool) -> Bool {
    requirements.contains { hasTrailingClosure ? $0.member.key.hasPrefix(key.dropLast()) : $0.member.key == key }
  }

  static func referenceName(of key: String) -> String { "_reference_" + key.asIdentifierPart }

  func isDefaultedByLibrary(_ key: String) -> Bool { libraryKeys.contains(key) }

  func apply() {
    for (owner, member) in requirements {
      let name = "_\(owner.name)_\(member.key)".asIdentifierPart
      declare(name, for: member, of: owner)
      for type in index.types where type.protocolDeclaration == nil {
        let ancestors = index.ancestors(of: type)
        guard let implementation = type.member(like: member), !implementation.isPrivate,
          !ancestors.contains(where: { $0.member(like: member) != nil }),
          ([type] + ancestors).contains(where: { index.protocols(of: $0).contains(owner.name) })
        else { continue }
        implementation.file.append(implementation.nameToken.underSameConditions("extension \(type.name): \(name) {}"))
      }
    }
  }

  private func declare(_ name: String, for member: Member, of owner: TypeEntry) {
    let access = owner.isPublic ? "public " : ""
    let requirement: String
    let caller: String
    if let function = member.function {
      member.file.remove(function)
      let result = function.signature.returnClause?.type.oneLine.replacing("!", with: "?") ?? "Void"
      let isOptional = function.signature.returnClause?.type.is(OptionalTypeSyntax.self) == true
      let parameters = function.signature.parameterClause.parameters.map(\.type.oneLine).joined(separator: ", ")
      let type = "(\(parameters)) \(function.signature.effectSpecifiers?.oneLine ?? "") -> \(result)"
      requirement = function.forwardingHead()
      caller = """
        @discardableResult \(access)\(function.forwardingHead(named: Self.callPrefix + function.name.text, returning: isOptional ? result : "Optional<\(result)>")) {
            guard let target = self as? any \(name) else { return nil }
            return \(isOptional ? "" : ".some")(\(function.forwardingCall(to: "target.\(function.name.text)")))
          }
          \(access)var \(Self.referenceName(of: member.key)): Optional<\(type)> {
            (self as? any \(name))?.\(function.labels.isEmpty ? function.name.text : member.key)
          }
        """
    } else if let variable = member.variable, let type = variable.bindings.first?.typeAnnotation?.type.oneLine {
      member.file.remove(variable)
      requirement = "var \(member.key): \(type) { get }"
      let hasDefault = owner.members.contains { $0.key == member.key && $0.enclosingExtension != nil }
      caller =
        hasDefault
        ? "" : "\(access)var \(member.key): Optional<\(type)> { (self as? any \(name)).map { $0.\(member.key) } }"
    } else {
      return
    }
    let isolation = owner.declaration?.attributes.named("MainActor") == nil ? "" : "@MainActor "
    let code = "\(isolation)\(access)protocol \(name) { \(requirement) }\nextension \(owner.name) {\n  \(caller)\n}"
    member.file.append(member.nameToken.underSameConditions(code))
  }
}
