import Foundation
import SnapAnalysis
import SnapFiles
import SnapModel
import SnapStore
import SnapText
import SnapYAML

/// A project's root and its settings. Every path is absolute.
package struct Project: Sendable {
  package static let fileName: String = "tempura-snap.yaml"
  /// Where Swift sources are adapted and built.
  package static let workFolderName: String = ".tempura-snap"
  /// Moves the references.
  package static let referencesVariable: String = "UI_TEST_DIR"

  package let root: String
  /// The project file, if there is one.
  package var file: String?
  /// Nil for the default, `Fixtures`.
  package var paths: [String]?
  package var exclude: [Glob] = [Glob("Pods"), Glob("Carthage"), Glob(".*")]
  package var snapshots: String
  package var output: String
  package var matrix: Matrix = Matrix()
  package var context: Context = Context()
  package var tolerance: Tolerance = Tolerance()
  /// Nil to look wherever the cases are.
  package var resources: [String]?
  package var fonts: [String] = []
  package var unsupported: UnsupportedPolicy = UnsupportedPolicy()
  package var lint: LintPolicy = LintPolicy()
  package var storyboards: StoryboardSettings = StoryboardSettings()
  package var swift: SwiftSettings?
  package var simulator: SimulatorSettings = SimulatorSettings()

  /// The defaults, as if there were no project file.
  package init(root: String) {
    self.root = root
    snapshots = FilePath.absolute("snapshots", from: root)
    output = FilePath.absolute("snapshot-results", from: root)
  }

  /// The project that `folder` is in, with what the environment says laid over its file.
  package static func load(from folder: String, environment: [String: String]) throws(InputError) -> Project {
    var project = Project(root: root(above: folder))
    let file = project.path(fileName)
    if FilePath.exists(file) {
      project.file = file
      try project.read(YAMLNode.read(at: URL(fileURLWithPath: file), name: fileName))
    } else if FilePath.exists(project.path("tempura-snap.yml")) {
      throw InputError("rename the project file to \(fileName)", at: SourceLocation(file: "tempura-snap.yml"))
    }
    if let moved = environment[referencesVariable], !moved.isEmpty { project.snapshots = project.path(moved) }
    if let moved = environment["TEMPURA_SNAP_OUTPUT"], !moved.isEmpty { project.output = project.path(moved) }
    return project
  }

  package static func root(above folder: String) -> String {
    var folders = [folder]
    while let last = folders.last, last != "/" { folders.append(FilePath.parent(of: last)) }
    func nearest(with names: String...) -> String? {
      folders.first { folder in names.contains { FilePath.exists(folder + "/" + $0) } }
    }
    return nearest(with: fileName) ?? nearest(with: "Package.swift", ".git") ?? folder
  }

  package func path(_ relative: String) -> String {
    FilePath.absolute(relative, from: root)
  }

  /// What output calls a file: its path from the root.
  package func label(of path: String) -> String {
    FilePath.relative(path, to: root)
  }

  package func folder(at path: String) -> Folder {
    Folder(path: path, label: label(of: path))
  }

  package var rootFolder: Folder { folder(at: root) }
  package var referenceFolder: Folder { folder(at: snapshots) }
  package var resultsFolder: ResultsFolder { ResultsFolder(folder(at: output)) }

  package func fontLibrary() throws(InputError) -> FontLibrary {
    try FontLibrary.checkInstalled()
    return fonts.isEmpty ? .system : try FontLibrary(teamFonts: fonts.map { URL(fileURLWithPath: $0) })
  }

  /// Refuses folders whose use could change files that are not ours, or let `verify` write among the references.
  package func checkFolders() throws(InputError) {
    let realRoot = FilePath.resolved(root) ?? root
    let (references, results) = (Self.realPath(snapshots), Self.realPath(output))
    for (path, real, flag) in [(snapshots, references, "--snapshots"), (output, results, "--output")]
    where FilePath.isInside(path, root) && !FilePath.isInside(real, realRoot) {
      throw InputError(
        "a symbolic link leads out of the project; to use that folder, name it with \(flag) or in \(Self.fileName)",
        at: SourceLocation(file: label(of: path)))
    }
    if FilePath.isInside(results, references) || references == results + "/to-accept/snapshots" {
      throw InputError("the output folder '\(label(of: output))' must be apart from the references")
    }
  }

  /// Follows the links in as much of the path as exists.
  private static func realPath(_ path: String) -> String {
    if let real = FilePath.resolved(path) { return real }
    let parent = FilePath.parent(of: path)
    return FilePath.absolute(FilePath.relative(path, to: parent), from: realPath(parent))
  }
}
