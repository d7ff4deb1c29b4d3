import Foundation
import SnapFiles
import SnapModel
import SnapRunner
import SnapStore
import SnapYAML

/// Flags as settings. They go through the project file's own readers, so that both take the same values.
extension Invocation {
  var wantsJSON: Bool { self[.format] == "json" }
  var filters: [Glob] { values(of: .filter).map { Glob($0) } }

  /// On the command line, a path starts from the working directory.
  static func path(_ typed: String) -> String {
    FilePath.absolute(typed, from: FileManager.default.currentDirectoryPath)
  }

  /// The project file, under the environment, under the flags.
  func project() throws(InputError) -> Project {
    var project = try Project.load(from: Self.path("."), environment: ProcessInfo.processInfo.environment)
    project.snapshots = self[.snapshots].map(Self.path) ?? project.snapshots
    project.output = self[.output].map(Self.path) ?? project.output
    project.tolerance = try tolerance().overriding(project.tolerance)
    return project
  }

  /// A command line to show, with the flags that moved this run's folders.
  func followUp(_ arguments: String...) -> String {
    ([Tool.name] + arguments + words { $0 == .snapshots || $0 == .output }).map(Wording.shellWord)
      .joined(separator: " ")
  }

  func acceptCommand(for name: SnapshotName) -> String {
    followUp("accept", "--filter", Glob(literal: name.description).pattern)
  }

  func tolerance() throws(InputError) -> Tolerance {
    try Tolerance(
      node([("maxDifferentPixels", .maxPixels), ("maxDifferentPercent", .maxPercent), ("maxChannelDelta", .maxDelta)]))
  }

  func runOptions(_ mode: RunMode, in project: Project) throws(InputError) -> Run.Options {
    var options = Run.Options(mode: mode)
    options.paths = operands.isEmpty ? nil : operands.map(Self.path)
    options.failsOnOrphans = self[.orphans] == "fail"
    options.runID = self[.runID]
    if has(.lint) { options.lints = true }
    if has(.writeBaseline), let other = [Option.noBaseline, .watch].first(where: has) {
      throw InputError("\(Option.writeBaseline.name) cannot be used with \(other.name)")
    }
    options.baseline = has(.writeBaseline) ? .write : has(.noBaseline) ? .ignore : .apply
    options.jobs = try node(of: .jobs)?.int(in: 1...1024) ?? ProcessInfo.processInfo.activeProcessorCount
    options.selection.filters = filters
    options.selection.tests = values(of: .onlyTesting).map(TestPattern.init)
    if has(.onlyTesting), project.swift == nil || options.paths != nil {
      throw InputError("\(Option.onlyTesting.name) needs a 'swift' key in \(Project.fileName), and takes no path")
    }
    options.selection.axes = try Matrix(node(Axis.all.map { ($0.key, Option($0)) }), in: project)
    if let text = self[.shard], let node = node(of: .shard) {
      guard let shard = Shard(text) else {
        throw node.mismatch(expected: "I/N, with I from 1 to N and N at most \(Shard.most)")
      }
      options.selection.shard = shard
    }
    return options
  }

  private func node(of option: Option) -> YAMLNode? {
    let location = SourceLocation(file: option.name)
    let items = values(of: option).map { YAMLNode(.scalar($0), at: location) }
    return option.repeats && !items.isEmpty ? YAMLNode(.sequence(items), at: location) : items.last
  }

  private func node(_ keys: [(String, Option)]) -> YAMLNode {
    let location = SourceLocation(file: "the command line")
    let entries = keys.compactMap { key, option in
      node(of: option).map { YAMLMapping.Entry(key: key, keyLocation: location, value: $0) }
    }
    return YAMLNode(.mapping(YAMLMapping(entries, at: location)), at: location)
  }
}
