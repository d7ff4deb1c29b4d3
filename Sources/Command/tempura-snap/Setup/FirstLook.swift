import Foundation
import SnapFiles
import SnapModel
import SnapRunner
import SnapStore

/// What `init` ends with: what a new project has, what recording it would make, and what to run.
@MainActor struct FirstLook {
  let root: String
  /// The case files, storyboards and XIBs, by path from the root.
  let sources: [String]
  let testTargets: Int
  let hasPreviews: Bool
  let hasPackageTests: Bool

  private var buildsSwift: Bool { testTargets > 0 || hasPreviews || hasPackageTests }

  func print() {
    Console.output.line()
    Console.output.line(finds)
    do {
      if !sources.isEmpty { Console.output.lines(try forecast()) }
    } catch {
      Console.errors.line("warning:", .yellow, "the snapshots cannot be counted: \(error)")
    }
    if buildsSwift {
      Console.output.line(
        "The Swift snapshots are known once the app is built. The first build takes minutes, and later ones seconds.")
    }
    let isHere = root == Invocation.path(".")
    let folder = isHere ? "" : "cd \(Wording.shellWord(FilePath.relative(root, to: Invocation.path(".")))) && "
    Console.output.line("Next, run `\(folder)\(Tool.name) record`, and commit snapshots/ with the files above.")
    guard buildsSwift, !sources.isEmpty else { return }
    Console.output.line("To begin without that build, run `\(folder)\(Tool.name) record \(topFolders)`.")
  }

  private var topFolders: String {
    let tops = Set(sources.compactMap { FilePath.components(of: $0).first }).sorted()
    return tops.map { Wording.shellWord($0.hasPrefix("-") ? "./\($0)" : String($0)) }.joined(separator: " ")
  }

  private var finds: String {
    let storyboards = sources.count { $0.lowercased().hasSuffix(".storyboard") }
    let xibs = sources.count { $0.lowercased().hasSuffix(".xib") }
    let counts = [
      (storyboards, "storyboard"), (xibs, "XIB"), (sources.count - storyboards - xibs, "case file"),
      (testTargets, "test target"),
    ]
    var parts = counts.filter { $0.0 > 0 }.map { Wording.count($0, $1) }
    if hasPreviews { parts.append("the app's previews") }
    if hasPackageTests { parts.append("the package's tests") }
    let last = parts.popLast() ?? "nothing"
    return "Found \(parts.isEmpty ? last : parts.joined(separator: ", ") + " and " + last) to snapshot."
  }

  private func forecast() throws(InputError) -> [String] {
    var options = Run.Options(mode: .lint)
    options.lints = false
    options.jobs = ProcessInfo.processInfo.activeProcessorCount
    let run = try Run(try Project.load(from: root, environment: [:]), options: options)
    let plan = Plan(for: run)
    let megabytes = max(Double(run.estimatedBytes(of: plan)) / 1_000_000, plan.jobs.isEmpty ? 0 : 0.1)
    let size = Wording.number(megabytes < 10 ? (megabytes * 10).rounded() / 10 : megabytes.rounded())
    var lines = ["The files make \(Wording.count(plan.matchCount, "snapshot")), about \(size) MB."]
    let blank = run.notices.count { $0.code == .blankScene }
    let repeated = run.notices.count { $0.code == .repeatedScene }
    if blank > 0 {
      lines.append("Blank until the app's code runs: \(Wording.count(blank, "scene")); `record` lists them.")
    }
    if repeated > 0 { lines.append("The same picture as another of their file: \(Wording.count(repeated, "scene")).") }
    if let first = plan.errors.first {
      lines.append("\(Wording.count(plan.errors.count, "error")) to mend, or to list under `exclude`, such as \(first)")
    }
    return lines
  }
}
