import Foundation
import SnapBuild
import SnapFiles
import SnapLocale
import SnapModel
import SnapProjects
import SnapRunner
import SnapStore

/// Writes a project file that fits what is in a folder.
@MainActor struct InitCommand {
  private struct App {
    let file: String
    let tests: [String]
    let hasPreviews: Bool
    let hasSwift: Bool
    let support: SystemSupport
    /// Those of the targets that are not tests.
    let resources: [String]
  }

  private let project: Project
  private let job: CIJob?
  /// By path from the folder.
  private let files: [String]

  /// Where `xcodebuild` is often told to put packages and products.
  private static let xcodeFolders: Set<String> = ["SourcePackages", "DerivedData"]

  private static let example: String = """
    view:
      type: view
      backgroundColor: systemBackground
      subviews:
        - {type: label, id: title, text: Hello, font: {style: largeTitle}}
      constraints:
        - title.center == self.center

    """

  init(_ invocation: Invocation) throws(InputError) {
    let project = Project(root: Invocation.path(invocation.operands.first ?? "."))
    guard FilePath.isFolder(project.root) else { throw InputError("there is no folder \(project.root)") }
    job = try CIJob(invocation, for: project)
    guard job != nil || !FilePath.exists(project.path(Project.fileName)) else {
      throw InputError("it is already there, and was left as it is", at: SourceLocation(file: Project.fileName))
    }
    self.project = project
    files = project.rootFolder.files { path, _ in !project.isExcluded(path) && !Self.xcodeFolders.contains(path) }
  }

  func run() throws(InputError) -> ExitStatus {
    if let job, FilePath.exists(project.path(Project.fileName)) {
      try job.write(buildsSwift: try Project.load(from: project.root, environment: [:]).swift != nil)
      return .success
    }
    var sources = files.filter { SourceSearch.kind(of: $0) != nil }
    let app = usesSwiftPackage ? nil : try findApp()
    if sources.isEmpty, !usesSwiftPackage, app?.tests.isEmpty != false, app?.hasPreviews != true {
      Console.output.line(
        "There is no storyboard, XIB, preview or snapshot test here, so an example takes their place.")
      sources = ["\(Project.defaultPath)/Example.snap.yaml"]
      try write(Self.example, to: sources[0])
    }
    try write(projectFile(for: sources, app: app), to: Project.fileName)
    try addIgnoreEntries()
    try job?.write(buildsSwift: usesSwiftPackage || app?.hasSwift == true)
    FirstLook(
      root: project.root, sources: sources, testTargets: app?.tests.count ?? 0, hasPreviews: app?.hasPreviews == true,
      hasPackageTests: usesSwiftPackage
    ).print()
    return .success
  }

  private var usesSwiftPackage: Bool { text(of: "Package.swift").contains("tempura-snap") }

  /// Nil unless the folder has a project.
  private func findApp() throws(InputError) -> App? {
    guard let file = AppProject.find(in: project.root) else { return nil }
    let app = try AppTargets.read(project.path(file), in: project)
    let targets = app.targets
    return App(
      file: file, tests: targets.filter(\.takesSnapshots).map(\.name),
      hasPreviews: targets.contains(where: \.hasPreviews), hasSwift: !targets.allSatisfy(\.swiftFiles.isEmpty),
      support: app.systemSupport,
      resources: targets.filter { $0.kind != .tests }.flatMap(\.resources))
  }

  /// Where there is a project, only those that the app ships: its own, and those of the packages in its folder.
  private func fonts(of app: App?) -> [String] {
    let all = files.filter { [".ttf", ".otf", ".ttc"].contains($0.suffix(4).lowercased()) }
    guard let app, app.hasSwift else { return all }
    let packages = files.filter { $0.hasSuffix("/Package.swift") }.map { FilePath.parent(of: project.path($0)) }
    return all.filter { font in (app.resources + packages).contains { FilePath.isInside(project.path(font), $0) } }
  }

  private func projectFile(for sources: [String], app: App?) -> String {
    let tops = Set(sources.compactMap { FilePath.components(of: $0).first.map(String.init) })
    let fonts = fonts(of: app)
    let languages = files.flatMap(FilePath.components).filter { $0.hasSuffix(".lproj") }
    let locales = Set(languages.compactMap { LocaleTag.canonical(String($0.dropLast(".lproj".count))) })
    var lines = ["version: 1", "paths: \(list(tops.sorted()))"]
    if !fonts.isEmpty { lines += ["fonts:"] + fonts.map { "  - " + quoted($0) } }
    lines += ["matrix:", "  devices: [iphone-se-3, iphone-15]"]
    if let support = app?.support {
      lines.append("  systems: \(list(support.systems.map(\.rawValue)))  # \(support.reason)")
    }
    lines.append("  # appearances: [light, dark]")
    if locales.count > 1 { lines.append("  # locales: \(list(locales.sorted()))") }
    lines += ["context:", "  wholeContent: true", "  impliedBars: true"]
    lines += ["storyboards:"] + StoryboardSettings.keys.map { "  \($0): true" }
    if usesSwiftPackage { lines.append("swift: {package: .}") }
    if let app, app.hasSwift {
      lines += ["swift:", "  project: " + quoted(app.file)]
      if !app.tests.isEmpty { lines.append("  tests: " + list(app.tests)) }
      // Without any yet, this would build an app that has nothing else to build it for.
      if app.hasPreviews { lines.append("  previews: true") }
    }
    return lines.joined(separator: "\n") + "\n"
  }

  private func addIgnoreEntries() throws(InputError) {
    let present = text(of: ".gitignore")
    let lines = Set(present.split(whereSeparator: \.isNewline).map { $0.trimmingCharacters(in: ["/", " "]) })
    let entries = [project.label(of: project.output), Project.workFolderName].filter { !lines.contains($0) }
    guard !entries.isEmpty else { return }
    let before = try project.rootFolder.read(".gitignore") ?? []
    let added = (before.last ?? 10 == 10 ? "" : "\n") + entries.map { "/\($0)/\n" }.joined()
    try project.rootFolder.write(before + added.utf8, to: ".gitignore")
    Console.output.line("updated", .green, ".gitignore")
  }

  private func write(_ text: String, to file: String) throws(InputError) {
    try project.rootFolder.write(Array(text.utf8), to: file)
    Console.output.line("wrote", .green, file)
  }

  private func text(of file: String) -> String {
    String(decoding: (try? project.rootFolder.read(file)) ?? [], as: UTF8.self)
  }

  private func list(_ items: [String]) -> String {
    "[" + items.map(quoted).joined(separator: ", ") + "]"
  }

  /// A JSON string is a YAML one too.
  private func quoted(_ text: String) -> String {
    let isPlain = text.lowercased() != "null" && text.first?.isLetter == true && Wording.shellWord(text) == text
    return isPlain ? text : String(decoding: StoredJSON.encode(text), as: UTF8.self)
  }
}
