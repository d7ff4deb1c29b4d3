import Foundation
import SnapFiles

/// One module of an app, as its project describes it. Every path is absolute.
package struct Target: Sendable {
  package enum Kind: Sendable {
    case app, library, tests
  }

  enum Dependency: Hashable, Sendable {
    /// By its name, or by its product's.
    case target(String)
    /// The package's identity is nil where the project leaves it out, as it does for local packages.
    case product(String, package: String?)
  }

  package var name: String
  package var module: String
  package var kind: Kind
  /// In every language.
  package var sources: [String] = []
  /// Those that Swift sees.
  package var publicHeaders: [String] = []
  package var headerFolders: [String] = []
  /// Files, and folders such as asset catalogs.
  package var resources: [String] = []
  package var options: CompilerOptions = CompilerOptions()
  /// The oldest iOS that it runs on, by its major version.
  var deploymentTarget: Int?
  /// Whether a package's manifest declares it.
  package var isInPackage: Bool = false
  /// Its `Info.plist` as Xcode would write it.
  package var information: Data?
  /// Whether that list is on disk only after a tool has been run.
  package var isInformationGenerated: Bool = false
  var dependencies: [Dependency] = []

  package init(name: String, module: String? = nil, kind: Kind) {
    self.name = name
    self.module = Self.identifier(module ?? name)
    self.kind = kind
  }

  package var swiftFiles: [String] { sources.filter { $0.hasSuffix(".swift") } }
  package var cFiles: [String] { sources.filter { $0.hasSuffix(".c") } }
  package var productNames: [String] {
    dependencies.compactMap { if case .product(let name, _) = $0 { name } else { nil } }
  }
  package var catalogs: [String] { resources.filter { $0.hasSuffix(".xcassets") } }

  /// The few folders that hold its resources, the one with its strings first. `root` itself would take in everything.
  package func resourceFolders(below root: String) -> [String] {
    let homes = resources.map { resource in
      var folder = FilePath.parent(of: resource)
      if folder.hasSuffix(".lproj"), !FilePath.isInside(root, FilePath.parent(of: folder)) {
        folder = FilePath.parent(of: folder)
      }
      return FilePath.isInside(root, folder) ? resource : folder
    }
    var folders: [String] = []
    for home in Set(homes).sorted() where !folders.contains(where: { FilePath.isInside(home, $0) }) {
      folders.append(home)
    }
    let strings = resources.first { FilePath.stem(of: $0) == "Localizable" } ?? ""
    return folders.filter { FilePath.isInside(strings, $0) } + folders.filter { !FilePath.isInside(strings, $0) }
  }

  /// Whether one of its files imports a library for snapshots, or has a helper of its own that stores them.
  package var takesSnapshots: Bool {
    let libraries = ["SnapTesting", "TempuraTesting", "SnapshotTesting", "FBSnapshotTestCase", "iOSSnapshotTestCase"]
    return kind == .tests
      && swiftFiles.contains { file in
        let text = (try? TextFile.read(at: URL(fileURLWithPath: file), name: file)) ?? ""
        let hasHelper = ["pngData()", "napshot", ": UIImage"].allSatisfy { text.range(of: $0) != nil }
        return hasHelper || libraries.contains { text.range(of: "import " + $0) != nil }
      }
  }

  package var hasPreviews: Bool {
    kind != .tests
      && swiftFiles.contains { file in
        let text = (try? TextFile.read(at: URL(fileURLWithPath: file), name: file)) ?? ""
        return ["#Preview", "PreviewProvider"].contains { text.range(of: $0) != nil }
      }
  }

  /// As Xcode and SwiftPM make a module's name.
  static func identifier(_ name: String) -> String {
    let text = String(name.map { $0.isLetter || $0.isNumber ? $0 : "_" })
    return text.first?.isNumber == false ? text : "_" + text
  }
}
