import SwiftSyntax

/// Makes a subclass's delegate method reachable when its superclass adopted the protocol but left the method out.
///
/// Swift binds such a requirement to the protocol's default once and for all, so the superclass gets a method that
/// calls the default, and the subclass's overrides it.
struct InheritedDefaults {
  let index: TypeIndex

  func apply() {
    var added: Set<String> = []
    for type in index.types where type.classDeclaration != nil {
      let ancestors = index.ancestors(of: type)
      for member in type.members
      where member.function != nil && !member.isOverride && !member.isPrivate && !member.isStatic {
        guard !ancestors.contains(where: { $0.member(like: member) != nil }),
          let (adopter, owner, fallback) = adoption(of: member, among: ancestors)
        else { continue }
        member.needsOverrideKeyword = true
        if member.enclosingExtension == nil { member.file.insert("override ", before: member.keyword) }
        if added.insert(adopter.name + member.key).inserted { add(fallback, of: owner, to: adopter) }
      }
    }
  }

  private func adoption(of member: Member, among ancestors: [TypeEntry]) -> (TypeEntry, TypeEntry, FunctionDeclSyntax)?
  {
    for ancestor in ancestors.reversed() {
      for owner in index.protocols(of: ancestor).compactMap({ index.libraryProtocols[$0] }) {
        let fallback = owner.members.first { $0.key == member.key && $0.enclosingExtension != nil }
        if let function = fallback?.function { return (ancestor, owner, function) }
      }
    }
    return nil
  }

  private func add(_ function: FunctionDeclSyntax, of owner: TypeEntry, to adopter: TypeEntry) {
    guard let file = adopter.file, let declaration = adopter.classDeclaration else { return }
    // Only a type that implements nothing optional can reach the defaults.
    let proxy = "_DefaultsOf\(owner.name)"
    let members = ([owner] + index.protocols(of: owner).compactMap { index.libraryProtocols[$0] }).flatMap(\.members)
    let defaulted = Set(members.filter { $0.enclosingExtension != nil }.map(\.key))
    let stubs = members.filter { !defaulted.contains($0.key) }.compactMap(\.function).map {
      "  \($0.forwardingHead()) { fatalError() }\n"
    }
    file.append("private final class \(proxy): NSObject, \(owner.name) {\n\(stubs.joined())}")
    let access = adopter.isPublic ? declaration.modifiers.access.map { $0.name.text + " " } ?? "" : ""
    let call = function.forwardingCall(to: "\(proxy)().\(function.name.text)")
    file.addMembers("\(access)\(function.forwardingHead()) { \(call) }", to: declaration.memberBlock)
  }
}
