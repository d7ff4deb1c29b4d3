import Foundation
import SnapFiles
import SnapModel

/// An app's `.xcodeproj`, `.xcworkspace`, `Package.swift` or XcodeGen file, with its pods.
package struct AppProject {
  private let folder: String
  private let workplace: Workplace
  private var definition: Definition = Definition()

  package init(at path: String, workplace: Workplace) throws(InputError) {
    let path = FilePath.exists(path + "/Package.swift") ? path + "/Package.swift" : path
    (folder, self.workplace) = (FilePath.parent(of: path), workplace)
    switch FilePath.pathExtension(of: path) {
    case "xcodeproj": try readProjects([path])
    case "xcworkspace": try readWorkspace(at: path)
    case "yml", "yaml": definition = try XcodeGenReader(at: path, root: workplace.root).definition()
    case "swift":
      let manifest = try Manifest(in: folder, workplace: workplace)
      definition = Definition(
        targets: manifest.targets, packages: manifest.packages, pinFiles: [folder + "/Package.resolved"],
        xcodeVersions: manifest.xcodeVersions)
    default:
      throw InputError(
        "not an .xcodeproj, an .xcworkspace, a Package.swift or XcodeGen's project.yml",
        at: SourceLocation(file: FilePath.relative(path, to: workplace.root)))
    }
    definition.include(try PodsReader(folder: folder, root: workplace.root).definition())
  }

  /// The project in a folder, by its name there. A generated project goes stale, so its source comes first.
  package static func find(in folder: String) -> String? {
    let names = FolderEntry.all(in: folder).filter { !$0.isHidden }.map(\.name).sorted()
    func mentions(_ file: String, _ words: String) -> Bool {
      (try? TextFile.read(at: URL(fileURLWithPath: "\(folder)/\(file)"), name: file))?.contains(words) == true
    }
    if mentions("project.yml", "targets") { return "project.yml" }
    return names.first { $0.hasSuffix(".xcworkspace") } ?? names.first { $0.hasSuffix(".xcodeproj") }
      ?? (mentions("Package.swift", ".iOS(") ? "Package.swift" : nil)
  }

  /// Those of the project itself, without pods and packages.
  package var targets: [Target] { definition.targets }

  package var systemSupport: SystemSupport {
    // Tools that choose an Xcode read this file, and it is newer than what Xcode last wrote in the project.
    let pinned = try? TextFile.read(at: URL(fileURLWithPath: folder + "/.xcode-version"), name: ".xcode-version")
    return SystemSupport(of: targets, xcode: SystemSupport.xcode(pinned) ?? definition.xcodeVersions.max())
  }

  /// The targets that `roots` need, themselves included, with each module once and with only the files that exist.
  ///
  /// - Parameter absent: Modules and products to leave out.
  package func resolve(_ roots: [Target], without absent: [String]) throws(InputError) -> (
    targets: [Target], advice: [String]
  ) {
    let pins = try Pins(among: definition.pinFiles, root: workplace.root)
    let others = [".build/checkouts", "SourcePackages/checkouts"].map { "\(folder)/\($0)" }
    var packages = PackageGraph(
      definition.packages, checkouts: Checkouts(workplace: workplace, pins: pins, others: others))
    var found: [Target] = []
    // Each with the targets that its dependencies are looked up among.
    var waiting = roots.map { ($0, definition.targets) }[...]
    while let (target, siblings) = waiting.popFirst() {
      guard !absent.contains(target.module), !found.contains(where: { $0.module == target.module }) else { continue }
      found.append(target)
      for dependency in target.dependencies {
        switch dependency {
        case .target(let name):
          let match = siblings.first { $0.name == name } ?? siblings.first { $0.module == name }
          if let match { waiting.append((match, siblings)) }
        case .product(let name, let package) where !absent.contains(name):
          guard let (names, all) = try packages.product(name, in: package) else { continue }
          waiting += all.filter { names.contains($0.name) }.map { ($0, all) }
        case .product: break
        }
      }
    }
    for pod in definition.sharedTargets where !absent.contains(pod.module) && !absent.contains(pod.name) {
      if !found.contains(where: { $0.module == pod.module }) { found.append(pod) }
    }
    let missing = found.flatMap(\.swiftFiles).filter { !FilePath.exists($0) }
    for index in found.indices { found[index].sources.removeAll { !FilePath.exists($0) } }
    return (found, definition.advice + GeneratedSources.advice(forMissing: missing, in: folder, root: workplace.root))
  }

  private mutating func readWorkspace(at path: String) throws(InputError) {
    let paths = try Workspace(at: path, root: workplace.root).paths
    definition.pinFiles = [path + "/xcshareddata/swiftpm/Package.resolved"]
    try readProjects(paths.filter { $0.hasSuffix(".xcodeproj") && FilePath.name(of: $0) != "Pods.xcodeproj" })
    definition.packages += paths.filter { FilePath.exists($0 + "/Package.swift") }.map { .local($0) }
  }

  private mutating func readProjects(_ paths: [String]) throws(InputError) {
    var (waiting, seen) = (paths[...], Set<String>())
    while let path = waiting.popFirst() {
      guard seen.insert(path).inserted else { continue }
      let reader = try XcodeReader(at: path, root: workplace.root)
      definition.include(try reader.definition())
      waiting += reader.subprojects
    }
  }
}
