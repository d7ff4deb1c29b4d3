import SnapAdapterJob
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

  let job: AdapterJob
  let files: [SourceFile]
  let registered: [String: [String]]
  let index: TypeIndex

  private var appModules: [String] { job.modules.filter { !$0.isTest }.map(\.name) }

  var contents: [String: String] {
    var contents: [String: String] = [:]
    var targets: [String] = []
    var usedAliases: Set<String> = []
    for module in job.modules {
      let own = files.filter { $0.module == module.name }
      let folder = "\(module.isTest ? "Tests" : "Sources")/\(module.name)/"
      var uses: [String: Int] = [:]
      for file in own {
        // The copy's name must differ from the original's, which `#sourceLocation` brings in.
        uses[file.stem, default: 0] += 1
        contents["\(folder)\(file.stem).\(uses[file.stem, default: 0]).adapted.swift"] = file.rewritten
      }
      contents[folder + "Generated.adapted.swift"] = support(for: module)

      let imported = importedModules(of: module)
      let aliases = imported.filter { Self.aliases[$0] != nil && !appModules.contains($0) }
      usedAliases.formUnion(aliases)
      let local = appModules.filter(imported.contains) + aliases.sorted() + (module.isTest ? [Self.registry] : [])
      let products = [Self.support] + ours(among: imported).map(\.name).filter { $0 != Self.support }
      targets.append(
        target(module.name, isTest: module.isTest, local: local, products: products, settings: settings(of: module)))
    }
    for (alias, product) in Self.aliases.sorted(by: { $0.key < $1.key }) where usedAliases.contains(alias) {
      contents["Sources/\(alias)/Exports.swift"] = "@_exported import \(product)\n"
      targets.append(target(alias, local: [], products: [product]))
    }
    contents["Sources/\(Self.registry)/Registry.swift"] = registryCode
    targets.append(target(Self.registry, local: appModules, products: ["UIKit"]))
    contents["Package.swift"] = """
      // swift-tools-version: 6.2
      import PackageDescription

      let package = Package(
        name: "AdaptedApp",
        dependencies: [.package(name: "tempura-snap", path: \(job.library.swiftLiteral))],
        targets: [
      \(targets.joined(separator: "\n"))
        ]
      )

      """
    return contents
  }

  /// An app's own module wins over ours of the same name.
  private func ours(among imported: Set<String>) -> [LibraryModule] {
    LibraryModule.all.filter { $0.isProduct && imported.contains($0.name) && !appModules.contains($0.name) }
  }

  func importedModules(of module: AdapterJob.Module) -> Set<String> {
    let imports = files.filter { $0.module == module.name }.flatMap(\.imports).compactMap { $0.path.first?.name.text }
    return Set(imports + module.dependencies).subtracting([module.name])
  }

  private func settings(of module: AdapterJob.Module) -> [String] {
    [
      ".swiftLanguageMode(.v\(module.swiftVersion == 4 ? "4_2" : "\(module.swiftVersion)"))",
      ".unsafeFlags([\"-suppress-warnings\"])",
    ]
      + module.defines.map { ".define(\($0.swiftLiteral))" }
  }

  private func target(
    _ name: String, isTest: Bool = false, local: [String], products: [String], settings: [String] = []
  ) -> String {
    let dependencies =
      local.map(\.swiftLiteral) + products.map { ".product(name: \($0.swiftLiteral), package: \"tempura-snap\")" }
    return
      "    .\(isTest ? "testTarget" : "target")(name: \(name.swiftLiteral), dependencies: [\(dependencies.joined(separator: ", "))], "
      + "swiftSettings: [\(settings.joined(separator: ", "))]),"
  }

  private func support(for module: AdapterJob.Module) -> String {
    let standIns = ours(among: importedModules(of: module)).compactMap { library in
      library.interfaceClass.map { (module: library.name, name: $0) }
    }
    let registrations =
      registered[module.name, default: []]
      + standIns.map { "_InterfaceClass(\($1).self, name: \($1.swiftLiteral), module: \($0.swiftLiteral))" }
    let resources = job.modules.map {
      "\($0.name.swiftLiteral): [\($0.resources.map(\.swiftLiteral).joined(separator: ", "))]"
    }
    return """
      import SnapAppSupport
      \(standIns.map { "import \($0.module)\n" }.joined())
      private let _moduleName = \(module.name.swiftLiteral)
      private let _moduleFile = \((module.resources.first ?? module.files.first ?? "").swiftLiteral)
      private let _resources: [String: [String]] = [\(resources.joined(separator: ", "))]

      @MainActor public func _registerClassesOf\(module.name)() {
        _registerResources(_resources[_moduleName] ?? [], ofModule: _moduleName)
      \(registrations.map { "  \($0)\n" }.joined())}

      \(FoundationShadows.code(for: module.name, index: index))
      \(AssetSymbols(index: index).code(for: module.resources))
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
