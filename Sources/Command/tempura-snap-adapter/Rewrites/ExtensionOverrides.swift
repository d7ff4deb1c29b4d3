import SwiftSyntax

/// Without Objective-C, a member of an extension can neither override nor be overridden. So it is renamed where it
/// stands, which keeps its access to private names, and the class body gets a member of the old name that calls it.
struct ExtensionOverrides {
  let index: TypeIndex

  func apply(besides handled: Set<ObjectIdentifier>) {
    var overridden: Set<ObjectIdentifier> = []
    for type in index.types {
      let ancestors = index.ancestors(of: type)
      for member in type.members where member.isOverride {
        overridden.formUnion(ancestors.compactMap { $0.member(like: member) }.map(ObjectIdentifier.init))
      }
    }
    for type in index.types {
      for member in type.members where member.enclosingExtension != nil && !handled.contains(ObjectIdentifier(member)) {
        guard member.isOverride || overridden.contains(ObjectIdentifier(member)) else { continue }
        let newName = member.privateName(in: type)
        if let declaration = type.classDeclaration, let file = type.file, file.module == member.file.module {
          hoist(member, as: newName, into: declaration, in: file)
        } else {
          if member.hasObservers { member.file.remove(member.declaration) } else { member.rename(to: newName) }
          guard member.canChangePicture else { continue }
          member.file.report(
            "'\(member.key)' is never called: an extension cannot override a member of \(type.name) from another module",
            at: member.nameToken)
        }
      }
    }
  }

  private func hoist(_ member: Member, as newName: String, into declaration: ClassDeclSyntax, in file: SourceFile) {
    var words = member.attributes.compactMap { $0.as(AttributeSyntax.self) }
      .filter { !ObjectiveCSyntax.droppedAttributes.contains($0.attributeName.oneLine) }.map(\.oneLine)
    if member.modifiers.access == nil, member.enclosingExtension?.modifiers.named("public") != nil {
      words.append("public")
    }
    words += member.modifiers.map(\.oneLine) + (member.needsOverrideKeyword ? ["override"] : [])

    if let function = member.function {
      words.append("\(function.forwardingHead()) { \(function.forwardingCall(to: newName)) }")
      member.rename(to: newName)
    } else if let variable = member.variable, let binding = variable.bindings.first {
      if member.hasObservers {
        // Observers belong to the overriding declaration itself, so the whole of it moves.
        words.append("var \(binding.trimmedDescription)")
        member.file.remove(variable)
      } else {
        let setter = member.hasSetter ? " set { \(newName) = newValue }" : ""
        words.append("var \(member.key)\(binding.typeAnnotation?.oneLine ?? "") { get { \(newName) }\(setter) }")
        member.rename(to: newName)
      }
    }
    let code = member.file.locationMarker(for: member.keyword) + "\n" + words.joined(separator: " ")
    file.addMembers(member.nameToken.underSameConditions(code), to: declaration.memberBlock)
    for needed in member.file.imports where file !== member.file {
      file.append(needed.underSameConditions("import \(needed.path.first?.name.text ?? "UIKit")"))
    }
  }
}

extension Member {
  /// The status bar is not drawn, and the matrix decides the orientation.
  fileprivate var canChangePicture: Bool {
    !["StatusBar", "Orientation", "Autorotate", "HomeIndicator", "escription", "touches"].contains { key.contains($0) }
  }
}
