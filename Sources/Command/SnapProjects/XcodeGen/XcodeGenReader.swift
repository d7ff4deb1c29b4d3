import SnapFiles
import SnapModel
import SnapResources
import SnapYAML

/// Reads the iOS targets of XcodeGen's `project.yml`, without running XcodeGen.
struct XcodeGenReader {
  private let root: String
  private let folder: String
  private let project: YAMLNode

  init(at path: String, root: String) throws(InputError) {
    (self.root, folder) = (root, FilePath.parent(of: path))
    project = try XcodeGenFile.read(at: path, root: root)
  }

  func definition() throws(InputError) -> Definition {
    let name = project["name"]?.asScalar ?? ""
    var definition = Definition()
    definition.pinFiles = ["\(name).xcworkspace", "\(name).xcodeproj/project.xcworkspace"].map {
      "\(folder)/\($0)/xcshareddata/swiftpm/Package.resolved"
    }
    definition.xcodeVersions = [SystemSupport.xcode(project["options"]?["xcodeVersion"]?.asScalar)].compactMap { $0 }
    for entry in try project.mapping().required("targets").mapping().entries {
      if let target = try target(named: entry.key, applyingTemplates(to: entry.value)) {
        definition.targets.append(target)
      }
    }
    definition.packages = (project["packages"]?.asMapping?.entries ?? []).compactMap { package($0.value) }
    definition.packages += (project["localPackages"]?.items ?? []).map { .local(path($0, $0.asScalar ?? "")) }
    return definition
  }

  private func applyingTemplates(to target: YAMLNode, depth: Int = 0) throws(InputError) -> YAMLNode {
    var merged = target
    for name in (target["templates"]?.items ?? []).reversed() {
      guard let template = project["targetTemplates"]?[try name.string()], depth < 16 else {
        throw name.error("there is no such target template, or it includes itself")
      }
      merged = try applyingTemplates(to: template, depth: depth + 1).merging(merged)
    }
    return merged
  }

  private func target(named name: String, _ node: YAMLNode) throws(InputError) -> Target? {
    let platforms = (node["supportedDestinations"] ?? node["platform"])?.items.compactMap(\.asScalar) ?? []
    guard let kind = Target.Kind(productType: try node.mapping().required("type").string()), platforms.contains("iOS")
    else { return nil }
    var attributes = ["target_name": name, "platform": "iOS"]
    for entry in node["templateAttributes"]?.asMapping?.entries ?? [] { attributes[entry.key] = entry.value.asScalar }
    let text = { (node: YAMLNode) in
      attributes.reduce(node.asScalar ?? "") { $0.replacing("${\($1.key)}", with: $1.value) }
    }
    let settings = settings(of: node, named: name, text: text)
    let properties = node["info"]?["properties"].map { Self.property($0, text: text) } as? [String: Any]
    var target = try Target(name: name, kind: kind, settings: settings, in: folder, properties: properties ?? [:])
    target.isInformationGenerated = true
    var headers: [String] = []
    for source in node["sources"]?.items ?? [] { headers += try take(source, into: &target, text: text) }
    if kind == .library { target.publicHeaders = headers }
    target.headerFolders += Set(headers.map(FilePath.parent)).sorted()
    target.bridge(with: settings, in: folder, among: headers)
    target.dependencies = (node["dependencies"]?.items ?? []).flatMap { dependencies($0, text: text) }
    return target
  }

  /// Returns the headers.
  private func take(_ source: YAMLNode, into target: inout Target, text: (YAMLNode) -> String) throws(InputError)
    -> [String]
  {
    let written = source["path"] ?? source
    let top = path(written, text(written))
    let destinations = source["destinationFilters"]?.items.map(text) ?? ["iOS"]
    guard source["buildPhase"]?.asScalar != "none", destinations.contains("iOS") else { return [] }
    guard FilePath.exists(top) else { return source["optional"]?.asBool == true ? [] : target.take([top]) }
    let (excludes, includes) = (source["excludes"]?.items ?? [], source["includes"]?.items ?? [])
    let (excluded, included) = (excludes.map { PathPattern(text($0)) }, includes.map { PathPattern(text($0)) })
    let files = Target.files(at: top).filter { file in
      let path = FilePath.relative(file, to: top)
      return !excluded.contains { $0.matches(path) } && (included.isEmpty || included.contains { $0.matches(path) })
    }
    guard source["buildPhase"]?.asScalar != "resources", source["type"]?.asScalar != "folder" else {
      target.resources += files
      return []
    }
    return target.take(files)
  }

  /// A path in an included file starts from that file's folder.
  private func path(_ node: YAMLNode, _ text: String) -> String {
    FilePath.absolute(text, from: FilePath.parent(of: FilePath.absolute(node.location.file, from: root)))
  }

  // MARK: Settings

  private func settings(of target: YAMLNode, named name: String, text: (YAMLNode) -> String) -> BuildSettings {
    var settings = BuildSettings()
    let options = project["options"]
    let deployment = target["deploymentTarget"] ?? options?["deploymentTarget"]
    let standard = [
      "SRCROOT": folder, "SOURCE_ROOT": folder, "PROJECT_DIR": folder, "TARGET_NAME": name, "CONFIGURATION": "Debug",
      "PRODUCT_NAME": target["productName"].map(text), "SWIFT_ACTIVE_COMPILATION_CONDITIONS": "DEBUG",
      "DEVELOPMENT_LANGUAGE": options?["developmentLanguage"]?.asScalar ?? "en",
      "PRODUCT_BUNDLE_IDENTIFIER": options?["bundleIdPrefix"]?.asScalar.map { "\($0).\(name)" },
      "IPHONEOS_DEPLOYMENT_TARGET": deployment?.asScalar ?? deployment?["iOS"]?.asScalar,
      "INFOPLIST_FILE": target["info"]?["path"].map(text),
    ]
    for case (let key, let value?) in standard { settings.set(key, to: value, at: target.location) }
    for owner in [project, target] {
      if let file = Self.forDebugging(owner["configFiles"]) {
        settings.include(fileAt: path(file, text(file)), base: root)
      }
      for entry in entries(in: owner["settings"]) {
        let value = entry.value.asBool.map { $0 ? "YES" : "NO" } ?? entry.value.items.map(text).joined(separator: " ")
        settings.set(entry.key, to: value, at: entry.keyLocation)
      }
    }
    return settings
  }

  private func entries(in settings: YAMLNode?, depth: Int = 0) -> [YAMLMapping.Entry] {
    guard let settings, depth < 16 else { return [] }
    guard ["groups", "base", "configs"].contains(where: { settings[$0] != nil }) else {
      return settings.asMapping?.entries ?? []
    }
    let groups = (settings["groups"]?.items ?? []).map { project["settingGroups"]?[$0.asScalar ?? ""] }
    return (groups + [settings["base"], Self.forDebugging(settings["configs"])]).flatMap {
      entries(in: $0, depth: depth + 1)
    }
  }

  private static func forDebugging(_ byConfiguration: YAMLNode?) -> YAMLNode? {
    byConfiguration?.asMapping?.entries.first { $0.key.lowercased().contains("debug") }?.value
  }

  private static func property(_ node: YAMLNode, text: (YAMLNode) -> String) -> Any {
    if let items = node.asSequence { return items.map { property($0, text: text) } }
    if let entries = node.asMapping?.entries {
      return Dictionary(entries.map { ($0.key, property($0.value, text: text)) }) { $1 }
    }
    guard node.isPlain else { return text(node) }
    if let flag = node.asBool ?? ["YES": true, "NO": false][text(node)] { return flag }
    return Int(text(node)) ?? text(node) as Any
  }

  // MARK: Dependencies

  private func dependencies(_ node: YAMLNode, text: (YAMLNode) -> String) -> [Target.Dependency] {
    if let name = node["target"] { return [.target(String(FilePath.name(of: text(name))))] }
    guard let name = node["package"] else { return [] }
    let identity = project["packages"]?[text(name)].flatMap(package)?.identity
    return (node["products"] ?? node["product"] ?? name).items.map { .product(text($0), package: identity) }
  }

  private func package(_ node: YAMLNode) -> PackageReference? {
    if let local = node["path"] { return .local(path(local, local.asScalar ?? "")) }
    guard let address = node["url"]?.asScalar ?? node["github"]?.asScalar.map({ "https://github.com/" + $0 }) else {
      return nil
    }
    let kinds: KeyValuePairs = [
      "revision": "revision", "branch": "branch", "exactVersion": "exactVersion", "version": "exactVersion",
      "from": "upToNextMajorVersion", "majorVersion": "upToNextMajorVersion", "minorVersion": "upToNextMinorVersion",
      "minVersion": "versionRange",
    ]
    let (key, kind) = kinds.first { node[$0.key] != nil } ?? ("", "")
    let requirement = PackageReference.Requirement(
      kind: kind, value: node[key]?.asScalar ?? "", limit: node["maxVersion"]?.asScalar)
    return .remote(address, requirement)
  }
}
