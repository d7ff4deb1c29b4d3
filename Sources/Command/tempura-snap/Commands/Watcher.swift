import Foundation
import SnapBuild
import SnapFiles
import SnapModel
import SnapRunner
import SnapStore

/// `--watch`: runs the command again, on what a saved file affects.
///
/// Each run is a new process, so nothing parsed earlier can linger. It polls, because change events do not cross the
/// folders that Docker shares with a Mac.
@MainActor struct Watcher {
  private typealias Stamps = [String: [Int]]

  private static let interval: Duration = .milliseconds(200)

  private let invocation: Invocation
  private var project: Project
  private let paths: [String]?
  /// The suites that each file defines or is a part of.
  private var suites: [String: Set<String>] = [:]

  init(_ invocation: Invocation) throws(InputError) {
    self.invocation = invocation
    project = try invocation.project()
    paths = try invocation.runOptions(.verify, in: project).paths
  }

  static func run(_ invocation: Invocation) throws(InputError) -> ExitStatus {
    var watcher = try Watcher(invocation)
    Interruption.listen()
    watcher.learnSuites()
    var stamps = watcher.stamps()
    try watcher.start(only: nil)
    var pause = interval
    while !Interruption.isRequested {
      Thread.sleep(forTimeInterval: pause / .seconds(1))
      let began = ContinuousClock.now
      let latest = watcher.stamps()
      // In a large project, looking must not keep a core busy.
      pause = max(interval, (.now - began) * 4)
      let changed = Set(latest.keys).union(stamps.keys).filter { latest[$0] != stamps[$0] }.sorted()
      if changed.isEmpty { continue }
      stamps = latest
      try watcher.respond(to: changed)
    }
    return .interrupted
  }

  private mutating func respond(to changed: [String]) throws(InputError) {
    let others = changed.count > 1 ? " and \(Wording.count(changed.count - 1, "other file"))" : ""
    Console.errors.line("\(project.label(of: changed[0]))\(others) changed.", style: .bold)
    project = (try? invocation.project()) ?? project
    learnSuites()
    // Any scene may embed a storyboard, and any list may load a XIB.
    let affected = changed.map { SourceSearch.kind(of: $0) == .interfaceBuilder ? nil : suites[$0] }
    // Any other file is a resource, a setting or Swift code, which may affect everything.
    let isNarrow = !affected.contains(nil) && ![.filter, .shard, .onlyTesting].contains(where: invocation.has)
    try start(only: isNarrow ? Set(affected.flatMap { $0 ?? [] }) : nil)
  }

  private func start(only suites: Set<String>?) throws(InputError) {
    let filters = (suites ?? []).sorted().map { "\(Option.filter.name)=\(Glob(literal: $0).pattern)" }
    let words =
      [invocation.command.rawValue] + invocation.words { $0 != .watch } + filters + ["--"] + invocation.operands
    guard let executable = FilePath.resolved("/proc/self/exe") else {
      throw InputError("cannot start tempura-snap again")
    }
    try ChildProcess.runOnTerminal([executable] + words)
    Console.errors.line("Watching for changes. Press Ctrl-C to stop.", style: .dim)
  }

  private mutating func learnSuites() {
    suites = [:]
    for origin in Plan(of: paths, in: project, selection: Selection()).origins {
      for input in origin.inputs { suites[input, default: []].insert(origin.name.suitePath) }
    }
  }

  /// When each watched file was last changed, and its size.
  private func stamps() -> Stamps {
    let kinds = [
      "yaml", "yml", "json", "storyboard", "xib", "strings", "stringsdict", "xcstrings", "swift", "png", "jpg", "jpeg",
      "pdf", "svg", "ttf", "otf", "ttc", "gif", "heic", "plist", "pbxproj", "xcconfig", "heif", "avif", "webp", "tiff",
      "tif", "bmp",
    ]
    let roots = Set([project.root] + (paths ?? project.defaultPaths) + (project.resources ?? []) + project.fonts)
    var files = Array(suites.keys) + roots.filter { !FilePath.isFolder($0) }
    for root in roots where !roots.contains(where: { $0 != root && FilePath.isInside(root, $0) }) {
      files += project.folder(at: root).files { file, entry in
        let isWatched = entry.isFolder || kinds.contains(file.split(separator: ".").last?.lowercased() ?? "")
        return isWatched && !entry.name.hasPrefix(".") && !project.isExcluded(project.label(of: root + "/" + file))
      }.map { FilePath.absolute($0, from: root) }
    }
    return files.reduce(into: [:]) { stamps, file in
      var status = stat()
      if stat(file, &status) == 0 { stamps[file] = [status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_size] }
    }
  }
}
