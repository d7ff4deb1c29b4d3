import Foundation
import SnapFiles
import SnapImage
import SnapModel
import SnapYAML

/// A `Package.swift`, as SwiftPM evaluates it on a Mac.
struct Manifest {
  let folder: String
  private let description: YAMLNode
  /// The folder of the copy that was evaluated, which the paths of local dependencies start from.
  private let evaluated: String

  init(in folder: String, workplace: Workplace) throws(InputError) {
    let place = SourceLocation(file: FilePath.relative(folder + "/Package.swift", to: workplace.root))
    var texts: [String: String] = [:]
    for name in ["Package.swift"] + FolderEntry.all(in: folder).map(\.name).filter({ $0.hasPrefix("Package@") }) {
      texts[name] = try TextFile.read(at: URL(fileURLWithPath: "\(folder)/\(name)"), name: place.file)
    }
    let scratch = "manifests/\(Digest(of: StoredJSON.encode([folder: texts])))"
    let asksForSystem = texts.values.contains { $0.contains("os(") || $0.contains("canImport(") }
    self.folder = folder
    evaluated = asksForSystem ? "\(workplace.folder.path)/\(scratch)/\(FilePath.name(of: folder))" : folder
    var json = try workplace.folder.read(scratch + "/description.json")
    if json == nil {
      for (name, text) in texts where asksForSystem {
        let copy = text.replacing(/os\((\w+)\)|canImport\((Darwin|ObjectiveC)\)/) {
          $0.1 ?? "macOS" == "macOS" ? "true" : "false"
        }
        try workplace.folder.write(Array(copy.utf8), to: "\(scratch)/\(FilePath.name(of: folder))/\(name)")
      }
      let build = workplace.folder.path + "/manifests/build"
      let answer = try workplace.run(
        ["swift", "package", "--package-path", evaluated, "--scratch-path", build, "dump-package"])
      guard answer.succeeded, let start = answer.output.firstRange(of: /(?m)^\{$/)?.lowerBound else {
        throw InputError("SwiftPM cannot read the manifest:\n\(answer.output)", at: place)
          .namingConflictMarkers(in: (texts["Package.swift"] ?? "").utf8)
      }
      let end = answer.output.ranges(of: /(?m)^\}$/).last?.upperBound ?? answer.output.endIndex
      json = Array(answer.output[start..<end].utf8)
      try workplace.folder.write(json ?? [], to: scratch + "/description.json")
    }
    description = try YAMLNode.parse(xcodeJSON: String(decoding: json ?? [], as: UTF8.self), name: place.file)
  }

  /// Swift 6.2 came with Xcode 26, and no earlier Xcode reads a manifest that asks for it.
  var xcodeVersions: [Int] {
    let tools = (description["toolsVersion"]?["_version"]?.asScalar ?? "").split(separator: ".").compactMap { Int($0) }
    return tools.lexicographicallyPrecedes([6, 2]) ? [] : [26]
  }

  /// The names of a product's targets. Nil if the package has no such product.
  func targets(ofProduct name: String) -> [String]? {
    description["products"]?.items.first { $0["name"]?.asScalar == name }?["targets"]?.texts
  }

  var packages: [PackageReference] {
    (description["dependencies"]?.items ?? []).compactMap { entry in
      if let path = entry["fileSystem"]?.items.first?["path"]?.asScalar {
        return .local(FilePath.exists(path + "/Package.swift") ? path : moved(path))
      }
      guard let source = entry["sourceControl"]?.items.first, let place = source["location"] else { return nil }
      let address = place["remote"]?.items.first?["urlString"] ?? (place["remote"] ?? place["local"])?.items.first
      return .remote(address?.asScalar ?? "", Self.requirement(source["requirement"]))
    }
  }

  /// Binary targets, macros and plug-ins are left out, and so count as absent.
  var targets: [Target] {
    let all = description["targets"]?.items ?? []
    let names = all.compactMap { $0["name"]?.asScalar }
    return all.compactMap { node in
      guard let kind = ["regular": Target.Kind.library, "test": .tests][node["type"]?.asScalar ?? ""] else {
        return nil
      }
      var target = Target(name: node["name"]?.asScalar ?? "", kind: kind)
      takeFiles(of: node, into: &target)
      takeSettings(of: node, into: &target)
      target.dependencies = (node["dependencies"]?.items ?? []).compactMap { dependency($0, among: names) }
      // Objective-C is absent, so the packages that only it needs are not worth fetching.
      if target.swiftFiles.isEmpty, target.cFiles.isEmpty {
        target.dependencies.removeAll { if case .product = $0 { true } else { false } }
      }
      return target
    }
  }

  private func moved(_ path: String) -> String {
    FilePath.absolute(FilePath.relative(path, to: evaluated), from: folder)
  }

  private func home(of node: YAMLNode) -> String {
    if let path = node["path"]?.asScalar { return FilePath.absolute(path, from: folder) }
    let tops = ["Sources", "Source", "src", "srcs", "Tests"].map { "\(folder)/\($0)" }
    let own = tops.map { "\($0)/\(node["name"]?.asScalar ?? "")" }
    return (own + tops).first(where: FilePath.isFolder) ?? own[0]
  }

  private func takeFiles(of node: YAMLNode, into target: inout Target) {
    let home = home(of: node)
    func paths(_ texts: [String]) -> [String] { texts.map { FilePath.absolute($0, from: home) } }
    let resources = paths(node["resources"]?.items.compactMap { $0["path"]?.asScalar } ?? [])
    let (excluded, listed) = (paths(node["exclude"]?.texts ?? []), paths(node["sources"]?.texts ?? []))
    let files = Target.files(at: home).filter { file in !(excluded + resources).contains { FilePath.isInside(file, $0) }
    }
    let headers = target.take(files)
    if !listed.isEmpty { target.sources.removeAll { file in !listed.contains { FilePath.isInside(file, $0) } } }
    target.resources += resources
    guard target.swiftFiles.isEmpty else { return }
    let include = FilePath.absolute(node["publicHeadersPath"]?.asScalar ?? "include", from: home)
    target.publicHeaders = headers.filter { FilePath.isInside($0, include) }
    target.headerFolders = [include]
  }

  private func takeSettings(of node: YAMLNode, into target: inout Target) {
    let tools = description["toolsVersion"]?["_version"]?.asScalar.flatMap(CompilerOptions.languageMode)
    let modes = description["swiftLanguageVersions"]?.texts.compactMap(CompilerOptions.languageMode)
    let platform = description["platforms"]?.items.first { $0["platformName"]?.asScalar == "ios" }
    target.deploymentTarget = SystemSupport.major(platform?["version"]?.asScalar)
    target.isInPackage = true
    target.options.swiftVersion = modes?.max() ?? tools ?? 5
    for setting in node["settings"]?.items ?? [] where Self.holds(setting["condition"]) {
      guard let kind = setting["kind"]?.asMapping?.entries.first, let value = kind.value["_0"]?.asScalar else {
        continue
      }
      switch (setting["tool"]?.asScalar, kind.key) {
      case ("swift", "define") where CompilerOptions.isCondition(value): target.options.defines.append(value)
      case ("swift", "swiftLanguageMode"): target.options.swiftVersion = CompilerOptions.languageMode(value) ?? 5
      case ("swift", "defaultIsolation"): target.options.isMainActorByDefault = value == "MainActor"
      case ("swift", "enableUpcomingFeature") where CompilerOptions.meaningfulFeatures.contains(value):
        target.options.features.append(value)
      case ("c", "define"): target.options.macros.append(value)
      case ("c", "headerSearchPath"): target.headerFolders.append(FilePath.absolute(value, from: home(of: node)))
      default: break
      }
    }
  }

  private func dependency(_ node: YAMLNode, among targets: [String]) -> Target.Dependency? {
    guard let entry = node.asMapping?.entries.first, let name = entry.value.items.first?.asScalar,
      Self.holds(entry.value.items.last)
    else { return nil }
    if entry.key != "product", targets.contains(name) { return .target(name) }
    let package = entry.key == "product" ? entry.value.items.dropFirst().first?.asScalar : nil
    return .product(name, package: identity(ofPackageNamed: package ?? name) ?? package?.lowercased())
  }

  /// An older manifest gives a package a name that its address does not show.
  private func identity(ofPackageNamed name: String) -> String? {
    let sources = (description["dependencies"]?.items ?? []).compactMap {
      $0.asMapping?.entries.first?.value.items.first
    }
    return sources.first { $0["nameForTargetDependencyResolutionOnly"]?.asScalar == name }?["identity"]?.asScalar
  }

  private static func holds(_ condition: YAMLNode?) -> Bool {
    let platforms = condition?["platformNames"]?.texts ?? []
    return (platforms.isEmpty || platforms.contains("ios")) && condition?["config"]?.asScalar != "release"
  }

  private static func requirement(_ node: YAMLNode?) -> PackageReference.Requirement {
    guard let entry = node?.asMapping?.entries.first, let value = entry.value.items.first else {
      return .revision("HEAD")
    }
    return PackageReference.Requirement(
      kind: entry.key, value: (value["lowerBound"] ?? value).asScalar ?? "", limit: value["upperBound"]?.asScalar)
  }
}

extension YAMLNode {
  fileprivate var texts: [String] { items.compactMap(\.asScalar) }
}
