import SnapFiles
import SnapModel
import SnapResources

/// Reads the iOS targets of an `.xcodeproj`.
struct XcodeReader {
  private typealias Object = XcodeProject.Object

  private let path: String
  private let file: XcodeProject
  /// The path of every file and folder that the project names.
  private let references: [String]

  init(at path: String, root: String) throws(InputError) {
    let file = try XcodeProject(at: path + "/project.pbxproj", base: root)
    guard file.project["targets"] is [String] else {
      let place = SourceLocation(file: FilePath.relative(path + "/project.pbxproj", to: root))
      throw InputError("the project is damaged: it has no list of targets", at: place)
    }
    (self.path, self.file) = (path, file)
    references = file.objects.keys.filter { file.object($0)["isa"] as? String == "PBXFileReference" }
      .map(file.path).sorted()
  }

  var subprojects: [String] { references.filter { $0.hasSuffix(".xcodeproj") && FilePath.isFolder($0) } }

  func definition() throws(InputError) -> Definition {
    let attributes = file.project["attributes"] as? Object
    let versions = ["LastUpgradeCheck", "LastSwiftUpdateCheck"].map { attributes?[$0] as? String }
    let targets = try (file.project["targets"] as? [String] ?? []).map(target)
    return Definition(
      targets: targets.compactMap { $0 }, packages: packages,
      pinFiles: [path + "/project.xcworkspace/xcshareddata/swiftpm/Package.resolved"],
      xcodeVersions: versions.compactMap(SystemSupport.xcode))
  }

  private func objects(_ key: String, of owner: Object) -> [Object] {
    (owner[key] as? [String] ?? []).map(file.object)
  }

  private func identifiers(ofKind kind: String) -> [String] {
    file.objects.keys.filter { file.object($0)["isa"] as? String == kind }.sorted()
  }

  // MARK: Targets

  private func target(_ id: String) throws(InputError) -> Target? {
    let object = file.object(id)
    let settings = file.settings(of: object)
    let platforms = settings.words("SUPPORTED_PLATFORMS")
    guard let kind = Target.Kind(productType: object["productType"] as? String ?? ""),
      ["iphoneos", "auto"].contains(settings["SDKROOT"] ?? "auto") || platforms.contains("iphoneos"),
      platforms.isEmpty || platforms.contains("iphoneos")
    else { return nil }
    var target = try Target(name: object["name"] as? String ?? "", kind: kind, settings: settings, in: file.folder)
    for phase in objects("buildPhases", of: object) {
      for entry in objects("files", of: phase) where Self.isForIOS(entry["platformFilters"] ?? entry["platformFilter"])
      {
        take(entry, inPhase: phase["isa"] as? String ?? "", into: &target)
      }
    }
    let headers = references.filter { $0.hasSuffix(".h") } + takeSynchronizedFiles(of: id, into: &target)
    target.bridge(with: settings, in: file.folder, among: headers)
    // Xcode finds any header of the project by its name alone.
    if !target.cFiles.isEmpty { target.headerFolders += Set(headers.map(FilePath.parent)).sorted() }
    let excluded = settings.words("EXCLUDED_SOURCE_FILE_NAMES").map { Glob("*/" + $0) }
    target.sources.removeAll { source in excluded.contains { $0.matches(source) } }
    for dependency in objects("dependencies", of: object) {
      let name = file.object(dependency["target"])["name"] ?? file.object(dependency["targetProxy"])["remoteInfo"]
      if let name = name as? String { target.dependencies.append(.target(name)) }
    }
    target.dependencies += objects("packageProductDependencies", of: object).map(product)
    return target
  }

  private func take(_ entry: Object, inPhase phase: String, into target: inout Target) {
    if phase == "PBXFrameworksBuildPhase", entry["productRef"] != nil {
      return target.dependencies.append(product(file.object(entry["productRef"])))
    }
    guard let id = entry["fileRef"] as? String else { return }
    let paths = file.object(id)["isa"] as? String == "PBXVariantGroup" ? translations(in: id) : [file.path(of: id)]
    let attributes = (entry["settings"] as? Object)?["ATTRIBUTES"] as? [String] ?? []
    switch phase {
    case "PBXSourcesBuildPhase": target.take(paths)
    case "PBXResourcesBuildPhase": target.resources += paths.filter(FilePath.exists)
    case "PBXHeadersBuildPhase" where attributes.contains("Public"): target.publicHeaders += paths
    case "PBXFrameworksBuildPhase": target.dependencies += paths.map { .target(FilePath.stem(of: $0)) }
    default: break
    }
  }

  private func translations(in group: String) -> [String] {
    (file.object(group)["children"] as? [String] ?? []).map(file.path)
  }

  /// An exception takes a file from a target that has the folder, and gives it to one that has not. Returns the headers.
  private func takeSynchronizedFiles(of targetID: String, into target: inout Target) -> [String] {
    let owned = file.object(targetID)["fileSystemSynchronizedGroups"] as? [String] ?? []
    return identifiers(ofKind: "PBXFileSystemSynchronizedRootGroup").flatMap { id -> [String] in
      let folder = file.path(of: id)
      let exceptions = objects("exceptions", of: file.object(id)).filter { $0["target"] as? String == targetID }
      func paths(_ key: String) -> [String] {
        exceptions.flatMap { $0[key] as? [String] ?? [] }.map { FilePath.absolute($0, from: folder) }
      }
      let filters = exceptions.flatMap { $0["platformFiltersByRelativePath"] as? Object ?? [:] }
      let elsewhere = filters.filter { !Self.isForIOS($0.value) }.map { FilePath.absolute($0.key, from: folder) }
      let named = paths("membershipExceptions")
      let files = owned.contains(id) ? Target.files(at: folder) : named.flatMap(Target.files)
      let excluded = owned.contains(id) ? named + elsewhere : elsewhere
      target.publicHeaders += paths("publicHeaders")
      return target.take(files.filter { path in !excluded.contains { FilePath.isInside(path, $0) } })
    }
  }

  private static func isForIOS(_ filter: Any?) -> Bool {
    filter.map { ($0 as? [String] ?? [$0 as? String ?? ""]).contains("ios") } ?? true
  }

  // MARK: Packages

  private func product(_ object: Object) -> Target.Dependency {
    let address = file.object(object["package"])["repositoryURL"] as? String
    return .product(object["productName"] as? String ?? "", package: address.map(PackageReference.identity))
  }

  private var packages: [PackageReference] {
    let declared = objects("packageReferences", of: file.project).compactMap { object -> PackageReference? in
      if let path = object["relativePath"] as? String { return .local(FilePath.absolute(path, from: file.folder)) }
      let requirement = PackageReference.Requirement(xcode: object["requirement"] as? [String: String] ?? [:])
      return (object["repositoryURL"] as? String).map { .remote($0, requirement) }
    }
    // A package that was dragged in is a plain reference to its folder, or lies in a synchronized one.
    let folders = identifiers(ofKind: "PBXFileSystemSynchronizedRootGroup").map(file.path).flatMap { folder in
      [folder] + FolderEntry.all(in: folder).map { folder + "/" + $0.name }
    }
    return declared + (references + folders).filter { FilePath.exists($0 + "/Package.swift") }.map { .local($0) }
  }
}

extension Target.Kind {
  /// By the end of Xcode's identifier, which is also XcodeGen's word. Nil for what has no views of an app's.
  init?(productType: String) {
    switch productType.trimmingPrefix("com.apple.product-type.") {
    case "application", "application.on-demand-install-capable": self = .app
    case "framework", "framework.static", "library.static", "library.dynamic", "app-extension": self = .library
    case "bundle.unit-test": self = .tests
    default: return nil
    }
  }
}
