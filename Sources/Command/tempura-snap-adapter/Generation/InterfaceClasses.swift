import SnapAdapterJob
import SnapModel
import SwiftSyntax

/// Registers classes, outlets, inspectables and actions by name, for nib loading to find.
struct InterfaceClasses {
  let index: TypeIndex
  let job: AdapterJob

  /// Returns, for each module, the statements that register its files' classes.
  func apply() -> [String: [String]] {
    let modules = Set(job.modules.filter { !$0.isTest }.map(\.name))
    var calls: [String: [String]] = [:]
    for type in index.types where type.declaration == nil || isLoadable(type) {
      let connected = type.members.filter { !$0.isStatic && connection(for: $0, of: type) != nil }
      var files = [type.file].compactMap { $0 }
      for member in connected where !files.contains(where: { $0 === member.file }) { files.append(member.file) }
      // Each file registers its own members, since they are often private.
      for (position, file) in files.enumerated() where modules.contains(file.module) {
        let name = "_register_\(type.name)_\(file.stem)_\(position)".asIdentifierPart
        let members = connected.filter { $0.file === file }.compactMap { member in
          connection(for: member, of: type).map { member.nameToken.underSameConditions("    entry\($0)") }
        }
        let code = """
          extension \(type.name) {
            @MainActor fileprivate static func \(name)() {
              let entry = \(entry(for: type, isDeclaredHere: file === type.file, module: file.module))
              _ = entry
          \(members.joined(separator: "\n"))
            }
          }
          """
        let node = type.declaration.map { Syntax($0) } ?? connected.first.map { Syntax($0.nameToken) }
        file.append(node?.underSameConditions(code) ?? code)
        file.append("@MainActor func \(name)() {\n\(node?.underSameConditions("  \(type.name).\(name)()") ?? "")\n}")
        calls[file.module, default: []].append("\(name)()")
      }
    }
    return calls
  }

  private func isLoadable(_ type: TypeEntry) -> Bool {
    guard let declaration = type.classDeclaration else { return false }
    return declaration.inheritanceClause != nil && declaration.genericParameterClause == nil && !type.name.contains(".")
      && declaration.attributes.named("available")?.oneLine.contains("*, unavailable") != true
  }

  private func entry(for type: TypeEntry, isDeclaredHere: Bool, module: String) -> String {
    guard isDeclaredHere, let declaration = type.classDeclaration else {
      return "_InterfaceClass(extending: \(type.name).self)"
    }
    let isDelegate = ["main", "UIApplicationMain"].contains { declaration.attributes.named($0) != nil }
    let name = isDelegate ? "UIApplicationMain" : type.interfaceName
    let initializers = declaration.memberBlock.members.compactMap { $0.decl.as(InitializerDeclSyntax.self) }
    let isPlainObject = ["NSObject", "UIResponder", "UICollectionViewLayout", "UICollectionViewFlowLayout"].contains(
      index.lineage(of: type).first)
    let canMake =
      isPlainObject
      && (initializers.isEmpty
        || initializers.contains {
          $0.signature.oneLine == "()" && $0.optionalMark == nil && $0.attributes.isEmpty
            && $0.modifiers.named("private") == nil
        })
    let make = canMake ? ", make: { \(type.name)() }" : ""
    return "_InterfaceClass(\(type.name).self, name: \(name.swiftLiteral), module: \(module.swiftLiteral)\(make))"
  }

  private func connection(for member: Member, of type: TypeEntry) -> String? {
    if let method = member.function, member.attributes.named("IBAction") != nil {
      let send =
        "UIApplication.shared.sendAction(\(SelectorExpression.text(for: method, of: type.name)), to: $0, from: $1, for: nil)"
      return ".action(\(method.selectorName.swiftLiteral)) { \(send) }"
    }
    guard let variable = member.variable, variable.bindingSpecifier.text == "var",
      member.attributes.named("IBOutlet") != nil || member.attributes.named("IBInspectable") != nil
    else { return nil }
    guard variable.bindings.first?.accessorBlock == nil || member.hasSetter || member.hasObservers else { return nil }
    return ".property(\(member.key.filter { $0 != "`" }.swiftLiteral)) { $0.\(member.key) = $1 }"
  }
}
