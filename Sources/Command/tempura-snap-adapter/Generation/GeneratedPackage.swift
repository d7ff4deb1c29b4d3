import Foundation
import SnapAdapterJob
import SnapImage
import SnapModel
import SwiftSyntax

/// The files of the SwiftPM package that builds the app's copies.
struct GeneratedPackage {
  /// For each module that apps import and that we provide under another name, that name.
  private static let aliases: [String: String] = Dictionary(
    uniqueKeysWithValues: LibraryModule.all.flatMap { module in module.aliases.map { ($0, module.name) } })
  /// Every adapted file imports it.
  private static let support: String = "SnapAppSupport"
  private static let registry: String = "_AppClasses"
  /// For our own small targets. The tests' runner has it too, and each other mode reads the system's headers again.
  private static let commonLanguageMode: String = ".swiftLanguageMode(.v5)"

  private let job: AdapterJob
  private let registered: [String: [String]]
  private let index: TypeIndex

  /// Reads out every error of a module at once, in a form that says what kind each is.
  private static let searchFlags: [String] = [
    "-continue-building-after-errors", "-diagnostic-style", "llvm", "-Xfrontend", "-debug-diagnostic-names",
  ]

  /// A search writes a copy without its repairs and then with them, which must not count as a change.
  private static let hashingFlag: String = "-enable-incremental-file-hashing"

  /// What compiles and cannot be linked then stops only the tests that call it. As on iOS, `dlsym` finds what is linked.
  static let laxLinking: String =
    #"linkerSettings: [.unsafeFlags(["-Xlinker", "--unresolved-symbols=ignore-all", "-Xlinker", "--export-dynamic"])]"#

  private let filesByModule: [String: [SourceFile]]
  /// The names of the Swift modules that the manifest has.
  private var built: Set<String> = []

  init(job: AdapterJob, files: [SourceFile], registered: [String: [String]], index: TypeIndex) {
    (self.job, self.registered, self.index) = (job, registered, index)
    filesByModule = Dictionary(grouping: files, by: \.module)
    built = NeededModules(job: job, files: filesByModule, index: index).names(importing: importedModules)
  }

  private var swiftModules: [AdapterJob.Module] { job.modules.filter { !$0.files.isEmpty } }
  private var appModules: [String] { swiftModules.filter { !$0.isTest && built.contains($0.name) }.map(\.name) }
  private var cTargets: [CTarget] { job.modules.compactMap { CTarget($0, among: job.modules) } }

  /// Each after those that it imports.
  var modules: [AdapterJob.AdaptedModule] {
    var ordered: [AdapterJob.AdaptedModule] = []
    var seen: Set<String> = []
    let leafTypes = index.leafTypes
    func add(_ module: AdapterJob.Module) {
      guard seen.insert(module.name).inserted else { return }
      let imported = importedModules(of: module)
      let dependencies = swiftModules.filter { imported.contains($0.name) && !$0.isTest }
      for dependency in dependencies { add(dependency) }
      var adapted = AdapterJob.AdaptedModule(
        name: module.name, isTest: module.isTest, folder: folder(of: module),
        flags: ["-swift-version", module.languageMode] + flags(of: module))
      adapted.dependencies = dependencies.map(\.name)
      if job.isTolerant { adapted.takeOutlines(of: copies(of: module), leafTypes: leafTypes) }
      adapted.originals = copies(of: module).mapValues(\.path)
      adapted.isBuilt = built.contains(module.name)
      ordered.append(adapted)
    }
    for module in swiftModules { add(module) }
    return ordered
  }

  /// All of this library's that are used, by their own names or through an alias.
  var products: [String] {
    let used = swiftModules.flatMap { module in
      products(of: module) + aliases(among: importedModules(of: module)).compactMap { Self.aliases[$0] }
    }
    return Set(used).sorted()
  }

  var contents: [String: String] {
    var contents: [String: String] = [:]
    var targets: [String] = []
    var usedAliases: Set<String> = []
    for module in swiftModules {
      contents.merge(copies(of: module).mapValues(\.rewritten)) { $1 }
      contents[folder(of: module) + "Generated.adapted.swift"] = support(for: module)

      let imported = importedModules(of: module)
      let aliases = aliases(among: imported)
      let cCode = cTargets.filter { imported.contains($0.name) || $0.module == module.name }.map(\.name)
      let local =
        appModules.filter(imported.contains) + cCode + aliases.sorted() + (module.isTest ? [Self.registry] : [])
      let products = products(of: module)
      usedAliases.formUnion(aliases)
      guard built.contains(module.name) else { continue }
      targets.append(
        target(module.name, isTest: module.isTest, local: local, products: products, settings: settings(of: module)))
    }
    for (alias, product) in Self.aliases.sorted(by: { $0.key < $1.key }) where usedAliases.contains(alias) {
      contents["Sources/\(alias)/Exports.swift"] = "@_exported import \(product)\n"
      targets.append(target(alias, local: [], products: [product], settings: [Self.commonLanguageMode]))
    }
    for code in cTargets {
      contents.merge(code.contents) { $1 }
      targets.append(code.declaration)
    }
    contents["Sources/\(Self.registry)/Registry.swift"] = registryCode
    targets.append(target(Self.registry, local: appModules, products: ["UIKit"], settings: ownSettings))
    if job.isTolerant {
      contents["Sources/\(AdapterJob.baseTarget)/Empty.swift"] = "\n"
      let local = usedAliases.sorted() + cTargets.map(\.name)
      targets.append(
        target(AdapterJob.baseTarget, local: local, products: products, settings: ownSettings))
    }
    let dependency = ".package(name: \"tempura-snap\", path: \(job.library.swiftLiteral))"
    contents["Package.swift"] = """
      // swift-tools-version: 6.2
      // \(job.isLibraryBuilt ? "The build's flags name the library." : libraryOutline)
      import PackageDescription

      let package = Package(
        name: \(AdapterJob.packageName.swiftLiteral),
        dependencies: [\(job.isLibraryBuilt ? "" : dependency)],
        targets: [
      \(targets.joined(separator: "\n"))
        ]
      )

      """
    return contents
  }

  /// SwiftPM plans a build anew when the manifest changes, and not when an upgrade gives this library other files.
  private var libraryOutline: String {
    let files = (try? FileManager.default.subpathsOfDirectory(atPath: job.library + "/Sources")) ?? []
    let manifest = (try? String(contentsOfFile: job.library + "/Package.swift", encoding: .utf8)) ?? ""
    return Digest(of: ([manifest] + files.sorted()).joined(separator: "\n")).description
  }

  private func folder(of module: AdapterJob.Module) -> String {
    "\(module.isTest ? "Tests" : "Sources")/\(module.name)/"
  }

  /// A copy's name must differ from the original's, which `#sourceLocation` brings in.
  private func copies(of module: AdapterJob.Module) -> [String: SourceFile] {
    var (copies, uses): ([String: SourceFile], [String: Int]) = ([:], [:])
    for file in filesByModule[module.name] ?? [] {
      let stem = file.stem
      uses[stem, default: 0] += 1
      copies["\(folder(of: module))\(stem).\(uses[stem, default: 0]).adapted.swift"] = file
    }
    return copies
  }

  private func aliases(among imported: Set<String>) -> Set<String> {
    imported.subtracting(job.modules.map(\.name) + job.absent).filter { Self.aliases[$0] != nil }
  }

  private func products(of module: AdapterJob.Module) -> [String] {
    // Linking it gives a test process its device and resources, even if no test imports it.
    let linked = importedModules(of: module).union(module.isTest ? ["SnapTesting"] : [])
    return [Self.support] + ours(among: linked).map(\.name).filter { $0 != Self.support }
  }

  /// An app's own module wins over ours of the same name.
  private func ours(among imported: Set<String>) -> [LibraryModule] {
    let taken = job.modules.map(\.name) + job.absent
    return LibraryModule.all.filter { $0.isProduct && imported.contains($0.name) && !taken.contains($0.name) }
  }

  func importedModules(of module: AdapterJob.Module) -> Set<String> {
    let imports = (filesByModule[module.name] ?? []).flatMap { $0.importedModules + $0.addedImports }
    return Set(imports.filter { !$0.contains(" ") } + module.dependencies).subtracting([module.name])
  }

  /// Swift reads the headers of C modules again for each module above them.
  private var headerFlags: [String] {
    Set(job.modules.flatMap { $0.cCode?.headerFolders ?? [] }).sorted().flatMap {
      ["-Xcc", AdapterJob.CCode.searchFlag(for: $0)]
    }
  }

  private var ownSettings: [String] {
    [Self.commonLanguageMode] + (headerFlags.isEmpty ? [] : [".unsafeFlags(\(headerFlags.swiftLiteral))"])
  }

  private func flags(of module: AdapterJob.Module) -> [String] {
    let features = module.swiftVersion < 6 ? module.features : module.features.filter { $0.contains("solated") }
    return ["-suppress-warnings"] + module.defines.map { "-D" + $0 } + headerFlags
      + features.flatMap { ["-enable-upcoming-feature", $0] }
      + (module.isMainActorByDefault ? ["-default-isolation", "MainActor"] : [])
      + (job.isTolerant ? Self.searchFlags + [Self.hashingFlag] : [])
  }

  private func settings(of module: AdapterJob.Module) -> [String] {
    [
      ".swiftLanguageMode(.v\(module.languageMode.replacing(".", with: "_")))",
      ".unsafeFlags(\(flags(of: module).swiftLiteral))",
    ]
  }

  private func target(
    _ name: String, isTest: Bool = false, local: [String], products: [String], settings: [String] = []
  ) -> String {
    let ours = products.map { ".product(name: \($0.swiftLiteral), package: \"tempura-snap\")" }
    let dependencies = local.map(\.swiftLiteral) + (job.isLibraryBuilt ? [] : ours)
    return
      "    .\(isTest ? "testTarget" : "target")(name: \(name.swiftLiteral), dependencies: [\(dependencies.joined(separator: ", "))], "
      + "swiftSettings: [\(settings.joined(separator: ", "))]\(isTest && job.isTolerant ? ", " + Self.laxLinking : "")),"
  }

  private func support(for module: AdapterJob.Module) -> String {
    let standIns = ours(among: importedModules(of: module)).compactMap { library in
      library.interfaceClass.map { (module: library.name, name: $0) }
    }
    let registrations =
      registered[module.name, default: []]
      + standIns.map { "_InterfaceClass(\($1).self, name: \($1.swiftLiteral), module: \($0.swiftLiteral))" }
    let resources = swiftModules.map { "\($0.name.swiftLiteral): \($0.resources.swiftLiteral)" }
    let lists = swiftModules.compactMap { module in
      module.information.map { "\(module.name.swiftLiteral): \($0.swiftLiteral)" }
    }
    let cCode = cTargets.filter { $0.module == module.name }.map { "@_exported import \($0.name)\n" }
    let usesSwiftUI =
      importedModules(of: module).contains("SwiftUI") && !(job.modules.map(\.name) + job.absent).contains("SwiftUI")
    let isolation = module.isMainActorByDefault ? "nonisolated " : ""
    return """
      import SnapAppSupport
      \(standIns.map { "import \($0.module)\n" }.joined())\(cCode.joined())\(usesSwiftUI ? "import SnapSwiftUI\n" : "")
      \(isolation)private let _moduleName = \(module.name.swiftLiteral)
      \(isolation)private let _bundles = _Bundles(
        own: _moduleName, ownFile: \((module.files.first ?? "").swiftLiteral), main: \(job.mainModule?.swiftLiteral ?? "nil"),
        resources: [\(resources.joined(separator: ", "))],
        lists: [\(lists.isEmpty ? ":" : lists.joined(separator: ", "))])

      @MainActor public func _registerClassesOf\(module.name)() {
        _registerResources(_bundles.folders(of: _moduleName), ofModule: _moduleName)
      \(registrations.map { "  \($0)\n" }.joined())}

      \(FoundationShadows.code(for: module.name, index: index, isolation: isolation))
      \(AssetSymbols(index: index, usesSwiftUI: usesSwiftUI).code(for: module.catalogs ?? module.resources))
      """
  }

  private var registryCode: String {
    """
    import UIKit
    \(appModules.map { "import \($0)\n" }.joined())
    public final class Registry: _InterfaceRegistering {
      public static func registerClasses() {
    \(appModules.map { "    _registerClassesOf\($0)()\n" }.joined())  }
    }

    """
  }
}
