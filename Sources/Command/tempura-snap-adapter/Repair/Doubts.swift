import SnapAdapterJob
import SnapModel
import SwiftSyntax

/// Marks the code that may now mean something else than on iOS, so that a snapshot which runs it is flagged.
///
/// Where a declaration is gone, its users do not build and become traps, unless another of that name takes its place.
/// Parsing is slow, so only the files that have a name in question are parsed.
struct Doubts {
  private typealias Finding = (file: SourceFile, repair: Repair)

  private let job: DoubtJob
  private let files: [String: [UnparsedFile]]
  private let alteredMethods: [String: [Finding]]
  private let index: TypeIndex
  /// How many global declarations have the name, for each name that a repair is about.
  private let globalCounts: [String: Int]

  init(job: DoubtJob) throws(InputError) {
    var (files, altered): ([String: [UnparsedFile]], [String: [Finding]]) = ([:], [:])
    for module in job.modules {
      let own = try UnparsedFile.all(at: module.files, module: module.name)
      files[module.name] = own
      altered[module.name] = try Self.alteredMethods(in: own, placeholders: job.placeholders(seenBy: module))
    }
    (self.job, self.files, alteredMethods) = (job, files, altered)

    let allFiles = job.modules.flatMap { files[$0.name] ?? [] }
    let repairs = job.modules.flatMap(\.repairs) + altered.values.joined().map(\.repair)
    let tests = try UnparsedFile.parse(job.modules.filter(\.isTest).flatMap { files[$0.name] ?? [] })
    let library = Library(at: job.library)
    let types =
      repairs.compactMap(\.owner) + repairs.filter { $0.kind == .conformance }.map(\.name)
      + TypeIndex(app: tests, library: library).types.filter { $0.classDeclaration != nil }.map(\.name)
    index = try .covering(types, among: allFiles, library: library)

    let globals = repairs.filter { $0.owner == nil }.flatMap(Self.eachMember).map(\.name)
    let declarations = try UnparsedFile.parse(UnparsedFile.among(allFiles, mentioning: globals))
      .flatMap(\.tree.statements.declarations)
    globalCounts = Dictionary(declarations.map { ($0.declaredName, 1) }, uniquingKeysWith: +)
  }

  func mark() throws(InputError) -> RepairResult {
    var result = RepairResult()
    for module in job.modules {
      let visible = job.modules.filter { module.visible.contains($0.name) }
      let placeholders = job.placeholders(seenBy: module)
      let altered = alteredMethods[module.name] ?? []
      for (file, repair) in module.isTest ? hiddenTests(in: module, placeholders: placeholders) : [] {
        result.repairs[file.path, default: []].append(repair)
      }
      // A protocol's default, or a cast, is often in a module below the type that lost something.
      let above = job.modules.filter { !module.visible.contains($0.name) }.flatMap(\.repairs)
      let repairs = visible.flatMap(\.repairs) + above.filter { concerns($0, modules: module.visible) }
      for (file, repair) in altered where isRequirement(repair) {
        result.repairs[file.path, default: []].append(repair)
      }
      let gone = repairs.filter { $0.kind == .declaration && $0.location != nil }.flatMap(Self.eachMember)
        // A placeholder has no members to take another's place.
        .filter { !placeholders.contains($0.owner ?? "") }
      let doubtful =
        gone.filter { hasRival($0, besidesItself: false) }
        + altered.map(\.repair).filter { hasRival($0, besidesItself: true) }
        + repairs.filter { $0.kind == .conformance || $0.kind == .override && isOfApp($0) }
        + repairs.compactMap(classOutOfSight)
      result.doubtful[module.name] = doubtful
      result.files.merge(try Self.mark(files[module.name] ?? [], using: doubtful, root: job.root)) { $1 }
    }
    return result
  }

  /// What is in doubt follows from declarations alone, so after an edit to bodies the other files need not be read.
  static func mark(_ job: MarkJob) throws(InputError) -> RepairResult {
    var result = RepairResult()
    result.files = try mark(UnparsedFile.all(at: job.files, module: ""), using: job.doubtful, root: job.root)
    return result
  }

  /// The new text of each file that changes.
  private static func mark(_ files: [UnparsedFile], using doubtful: [Repair], root: String) throws(InputError)
    -> [String: String]
  {
    let byName = Dictionary(grouping: doubtful) { $0.lastName }
    let users = try UnparsedFile.parse(UnparsedFile.among(files, mentioning: doubtful.flatMap(DoubtMarker.spellings)))
    let edited = users.mapInParallel { file in
      DoubtMarker(file: file, root: root, doubtful: byName).walk(file.tree)
      return file.isEdited ? (file.path, file.edited) : nil
    }
    return Dictionary(edited.compactMap { $0 }) { $1 }
  }

  private static func eachMember(of repair: Repair) -> [Repair] {
    ([repair.name] + repair.members).filter { !$0.isEmpty }.map { name in
      var member = repair
      member.name = name
      return member
    }
  }

  /// Those with a placeholder among their parameters' types, which no argument fits.
  private static func alteredMethods(in files: [UnparsedFile], placeholders: Set<String>) throws(InputError)
    -> [Finding]
  {
    try UnparsedFile.parse(UnparsedFile.among(files, mentioning: placeholders)).flatMap { file in
      Self.functions(among: file.tree.statements.declarations).compactMap { function in
        let types = function.signature.parameterClause.parameters.map { $0.type.oneLine.filter { !"?!".contains($0) } }
        guard let missing = types.first(where: placeholders.contains) else { return nil }
        let place = file.converter.location(for: function.name.positionAfterSkippingLeadingTrivia)
        let repair = Repair(
          .requirement, owner: function.enclosingTypeName, name: function.fullName,
          at: .init(file: place.presumedFile, line: place.presumedLine),
          error: "cannot find type '\(missing)' in scope", missing: missing)
        return (file, repair)
      }
    }
  }

  /// Test classes that descend from a missing class, among which XCTest would find no test, and say nothing.
  private func hiddenTests(in module: DoubtJob.Module, placeholders: Set<String>) -> [Finding] {
    index.types.compactMap { type in
      guard let file = type.file, file.module == module.name, let declaration = type.classDeclaration,
        type.members.contains(where: { $0.declaration.holdsTests || $0.key == "spec()" }),
        let missing = index.lineage(of: type).first(where: { placeholders.contains($0) || $0 == "_UnbuiltSuperclass" })
      else { return nil }
      let place = file.converter.location(for: declaration.name.positionAfterSkippingLeadingTrivia)
      var repair = Repair(
        .conformance, owner: type.name, name: missing, at: .init(file: place.presumedFile, line: place.presumedLine),
        error: "its superclass '\(missing)' is not available", missing: missing)
      repair.losesTests = true
      return (file, repair)
    }
  }

  /// Whether code in these modules can come to the lost member or conformance, through a type of their own.
  private func concerns(_ repair: Repair, modules: [String]) -> Bool {
    let isTheirs = { (type: TypeEntry) in modules.contains(type.file?.module ?? "") }
    if repair.kind == .conformance { return index[repair.name].map(isTheirs) ?? false }
    guard let type = repair.owner.flatMap({ index[$0] }) else { return false }
    return relatives(of: type).filter(isTheirs).flatMap(\.members).contains {
      ([repair.name] + repair.members).contains($0.key)
    }
  }

  /// A class that lost an override, and that no search of the views would find. Whatever names it is in doubt.
  private func classOutOfSight(_ repair: Repair) -> Repair? {
    guard repair.kind == .override, let type = repair.owner.flatMap({ index[$0] }),
      Set(index.lineage(of: type)).isDisjoint(with: ["UIResponder", "CALayer", "UICollectionViewLayout"])
    else { return nil }
    var doubt = repair
    (doubt.name, doubt.owner, doubt.error) = (type.name, nil, "its override of \(repair.name) is never called")
    return doubt
  }

  /// The type, and those of the app's that it inherits from or conforms to.
  private func relatives(of type: TypeEntry) -> [TypeEntry] {
    let lineage = [type] + index.ancestors(of: type)
    return lineage + lineage.flatMap(index.protocols).compactMap { index[$0] }
  }

  private static func functions(among declarations: [DeclSyntax]) -> [FunctionDeclSyntax] {
    declarations.flatMap { declaration in
      let members = declaration.asProtocol((any DeclGroupSyntax).self)?.memberBlock.members.declarations
      return declaration.as(FunctionDeclSyntax.self).map { [$0] } ?? functions(among: members ?? [])
    }
  }

  /// Our protocols name only types that are here, so a method with such a name and a missing type is a typing error.
  private func isRequirement(_ repair: Repair) -> Bool {
    guard let type = repair.owner.flatMap({ index[$0] }) else { return false }
    return index.protocols(of: type).contains { name in
      index.libraryProtocols[name]?.members.contains { $0.key == repair.name } == true
    }
  }

  /// Whether the method that it overrode is the app's own, and so is called in its place.
  private func isOfApp(_ repair: Repair) -> Bool {
    let ancestors = repair.owner.flatMap { index[$0] }.map(index.ancestors) ?? []
    return ancestors.contains { $0.members.contains { $0.key == repair.name } }
  }

  /// Whether a use of its name could find another declaration. The members of Apple's types are not known here.
  private func hasRival(_ repair: Repair, besidesItself: Bool) -> Bool {
    let isFunction = repair.name.contains("(")
    guard let owner = repair.owner else {
      let count = globalCounts[repair.name] ?? 0
      if isFunction { return !besidesItself || count > 1 }
      // It may have hidden another module's, or a type of Apple's.
      return count > 0 || repair.name.first?.isUppercase == true
    }
    guard let type = index[owner], type.declaration != nil else { return !besidesItself }
    let lineage = [type] + index.ancestors(of: type)
    if repair.baseName == "init" { return lineage.contains { !$0.initializers.isEmpty } }
    let rivals = (besidesItself ? lineage : relatives(of: type)).flatMap(\.members).filter { $0.key == repair.name }
    return besidesItself ? rivals.count { !$0.isOverride } > 1 : !rivals.isEmpty
  }
}

extension DoubtJob {
  fileprivate func placeholders(seenBy module: Module) -> Set<String> {
    Set(modules.filter { module.visible.contains($0.name) }.flatMap(\.placeholders))
  }
}
