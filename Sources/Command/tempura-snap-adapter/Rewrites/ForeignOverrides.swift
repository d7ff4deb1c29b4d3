import SwiftSyntax

/// Dispatches a member that an extension adds to another module's class, such as `UIView`, and that subclasses override.
///
/// No class body can take it. So each version is renamed and given a protocol of its own, and a member of the old name
/// tries those protocols, the most derived class's first.
struct ForeignOverrides {
  private struct Version {
    let type: TypeEntry
    let member: Member

    var name: String { member.privateName(in: type) }
  }

  let index: TypeIndex

  /// Returns the members that it has dealt with.
  func apply() -> Set<ObjectIdentifier> {
    var handled: Set<ObjectIdentifier> = []
    for type in index.types where type.protocolDeclaration == nil {
      for member in type.members where member.enclosingExtension != nil && !member.isOverride {
        guard type.file?.module != member.file.module, member.isExposedToObjectiveC else { continue }
        let overrides = index.types.compactMap { subclass -> Version? in
          guard let own = subclass.member(like: member), own.isOverride, !own.hasObservers,
            index.lineage(of: subclass).contains(type.name)
          else { return nil }
          return Version(type: subclass, member: own)
        }
        guard !overrides.isEmpty else { continue }
        dispatch(Version(type: type, member: member), to: overrides.sorted { depth($0) > depth($1) })
        handled.formUnion(overrides.map { ObjectIdentifier($0.member) } + [ObjectIdentifier(member)])
      }
    }
    return handled
  }

  private func depth(_ version: Version) -> Int { index.lineage(of: version.type).count }

  private func dispatch(_ base: Version, to overrides: [Version]) {
    let member = base.member
    let access = member.isPublic ? "public " : "internal "
    let prefix = member.isStatic ? "static " : ""
    func cast(_ version: Version) -> String { "self as? any _Has\(version.name)\(member.isStatic ? ".Type" : "")" }
    let dispatcher: String
    let requirement: (Version) -> String
    if let function = member.function {
      let tries = overrides.map {
        "if let own = \(cast($0)) { return \(function.forwardingCall(to: "own." + $0.name)) }; "
      }
      dispatcher = "\(function.forwardingHead()) { \(tries.joined())return \(function.forwardingCall(to: base.name)) }"
      requirement = { function.forwardingHead(named: $0.name, keepingDefaults: false) }
    } else {
      let type = member.variable?.bindings.first?.typeAnnotation?.oneLine ?? ""
      let gets = overrides.map { "if let own = \(cast($0)) { return own.\($0.name) }; " }.joined()
      let sets = overrides.map { "if let own = \(cast($0)) { own.\($0.name) = newValue; return }; " }.joined()
      let setter = member.hasSetter ? " set { \(sets)\(base.name) = newValue }" : ""
      dispatcher = "var \(member.key)\(type) { get { \(gets)return \(base.name) }\(setter) }"
      requirement = { "var \($0.name)\(type) { get\(member.hasSetter ? " set" : "") }" }
    }
    let protocols = overrides.map {
      "@MainActor @preconcurrency \(access)protocol _Has\($0.name): AnyObject { \(prefix)\(requirement($0)) }\n"
    }
    let code = "\(protocols.joined())extension \(base.type.name) {\n  \(access)\(prefix)\(dispatcher)\n}"
    member.file.append(member.nameToken.underSameConditions(code))
    member.rename(to: base.name, access: access)
    for version in overrides {
      let own = version.member
      own.rename(to: version.name, access: access)
      own.file.append(own.nameToken.underSameConditions("extension \(version.type.name): _Has\(version.name) {}"))
      let lineage = index.lineage(of: version.type)
      redirectSuper(in: version, to: overrides.first { lineage.contains($0.type.name) } ?? base)
    }
  }

  private func redirectSuper(in version: Version, to inherited: Version) {
    let member = version.member
    for token in member.declaration.tokens(viewMode: .sourceAccurate) where token.tokenKind == .keyword(.super) {
      guard let name = token.parent?.parent?.as(MemberAccessExprSyntax.self)?.declName.baseName,
        name.text == member.nameToken.text
      else { continue }
      member.file.replace(token, with: "self")
      member.file.replace(name, with: inherited.name)
    }
  }
}
