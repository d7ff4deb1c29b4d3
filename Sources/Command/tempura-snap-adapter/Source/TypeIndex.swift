import SwiftSyntax

/// A type, with what its extensions add. A type that the app only extends has no declaration.
final class TypeEntry {
  let name: String
  var declaration: (any DeclGroupSyntax)?
  var file: SourceFile?
  var inherited: [String] = []
  var members: [Member] = []
  var initializers: [(node: InitializerDeclSyntax, file: SourceFile)] = []

  init(name: String) {
    self.name = name
  }

  var classDeclaration: ClassDeclSyntax? { declaration?.as(ClassDeclSyntax.self) }
  var protocolDeclaration: ProtocolDeclSyntax? { declaration?.as(ProtocolDeclSyntax.self) }
  /// As Interface Builder's files name it.
  var interfaceName: String { declaration?.attributes.named("objc")?.arguments?.oneLine ?? name }
  var isPublic: Bool { ["public", "open"].contains(declaration?.modifiers.access?.name.text) }

  func member(like other: Member) -> Member? { members.first { $0.key == other.key && $0.isStatic == other.isStatic } }
}

/// What syntax alone tells of the app's types, and of our UIKit's protocols.
final class TypeIndex {
  let library: Library
  /// In the order of the sources.
  private(set) var types: [TypeEntry] = []
  private(set) var libraryProtocols: [String: TypeEntry] = [:]
  /// The names of each module's free functions.
  private(set) var functions: [String: Set<String>] = [:]
  /// Several modules may each declare a type of one name, and several files a private one.
  private var byName: [String: [TypeEntry]] = [:]

  init(app: [SourceFile], library: Library) {
    self.library = library
    read(library.protocolFiles)
    libraryProtocols = byName.compactMapValues { $0.first { $0.protocolDeclaration != nil } }
    (types, byName, functions) = ([], [:], [:])
    read(app)
  }

  /// The type that the name most likely means in that file. The name may start with its module's.
  subscript(name: String, in file: SourceFile? = nil) -> TypeEntry? {
    let parts = name.split(separator: ".", maxSplits: 1).map(String.init)
    if let found = byName[name] { return nearest(of: found, to: file) }
    return parts.count == 2 ? byName[parts[1]]?.first { $0.file?.module == parts[0] } : nil
  }

  private func nearest(of found: [TypeEntry], to file: SourceFile?) -> TypeEntry? {
    found.first { $0.file === file } ?? found.first { $0.file?.module == file?.module } ?? found.first
  }

  /// The names of the app's own types from which none inherits, without its protocols.
  var leafTypes: Set<String> {
    let inherited = Set(types.flatMap(\.inherited).compactMap { $0.split(separator: ".").last })
    let others = types.filter { type in
      type.declaration == nil || type.protocolDeclaration != nil
        || type.name.split(separator: ".").last.map(inherited.contains) == true
    }
    return Set(types.map(\.name)).subtracting(others.map(\.name))
  }

  /// The app's own superclasses, nearest first.
  func ancestors(of type: TypeEntry) -> [TypeEntry] {
    var chain = [type]
    while let name = chain.last?.classDeclaration?.inheritanceClause?.inheritedTypes.first?.type.nameWithoutArguments,
      let parent = self[name, in: chain.last?.file] ?? sibling(name, of: chain.last), parent.classDeclaration != nil,
      !chain.contains(where: { $0 === parent })
    {
      chain.append(parent)
    }
    return Array(chain.dropFirst())
  }

  /// A type nested beside another, which names it without the outer type.
  private func sibling(_ name: String, of type: TypeEntry?) -> TypeEntry? {
    type?.declaration?.enclosingTypeName.flatMap { self[$0 + "." + name, in: type?.file] }
  }

  /// The names of all of a class's superclasses, ours included, nearest first.
  func lineage(of type: TypeEntry) -> [String] {
    let own = ancestors(of: type)
    let root = own.last ?? type
    let first =
      root.declaration == nil
      ? library.superclasses[root.name]
      : root.classDeclaration?.inheritanceClause?.inheritedTypes.first?.type.nameWithoutArguments
    return own.map(\.name) + (first.map { Array(sequence(first: $0) { self.library.superclasses[$0] }) } ?? [])
  }

  /// The names of everything that a type itself is said to conform to, and of what those refine.
  func protocols(of type: TypeEntry) -> [String] {
    var found = type.inherited
    var next = 0
    while next < found.count {
      for entry in [self[found[next], in: type.file], libraryProtocols[found[next]]]
      where entry?.protocolDeclaration != nil {
        found += entry?.inherited.filter { !found.contains($0) } ?? []
      }
      next += 1
    }
    return found
  }

  private func read(_ files: [SourceFile]) {
    var groups: [(node: any DeclGroupSyntax, file: SourceFile)] = []
    for file in files {
      let declarations = file.tree.statements.declarations
      functions[file.module, default: []].formUnion(
        declarations.compactMap { $0.as(FunctionDeclSyntax.self)?.fullName })
      groups += Self.groups(among: declarations).map { ($0, file) }
    }
    // An extension may come before the type that it extends.
    for (node, file) in groups.filter({ !$0.node.is(ExtensionDeclSyntax.self) })
      + groups.filter({ $0.node.is(ExtensionDeclSyntax.self) })
    {
      guard let name = node.memberBlock.enclosingTypeName else { continue }
      let holder = node.as(ExtensionDeclSyntax.self)
      let known = holder == nil ? nil : self[name, in: file]
      let type = known ?? TypeEntry(name: name)
      if known == nil {
        types.append(type)
        byName[name, default: []].append(type)
      }
      if holder == nil { (type.declaration, type.file) = (node, file) }
      type.inherited += node.inheritanceClause?.inheritedTypes.map(\.type.nameWithoutArguments) ?? []
      type.members += node.memberBlock.members.declarations.compactMap { Member($0, in: holder, file: file) }
      type.initializers += node.memberBlock.members.declarations.compactMap { declaration in
        declaration.as(InitializerDeclSyntax.self).map { ($0, file) }
      }
    }
  }

  private static func groups(among declarations: [DeclSyntax]) -> [any DeclGroupSyntax] {
    declarations.compactMap { $0.asProtocol((any DeclGroupSyntax).self) }.flatMap {
      [$0] + groups(among: $0.memberBlock.members.declarations)
    }
  }
}
