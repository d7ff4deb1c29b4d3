/// The commands, in the order in which help lists them.
enum Command: String, CaseIterable, Sendable {
  case record, verify, lint, review, accept, prune, merge, diff, parity, render, layout, list, devices
  case initialize = "init"
  case doctor, completions

  struct Syntax: Sendable {
    var summary: String
    /// As help shows them.
    var operands: String = ""
    var operandCount: ClosedRange<Int> = 0...0
    var options: [Option] = []
    var details: [String] = []
  }

  var syntax: Syntax {
    switch self {
    case .record:
      Self.running("Write references; only those whose pixels changed are touched", [.runID, .watch])
    case .verify:
      Self.running(
        "Compare with the references, and never change them",
        Option.tolerances + [.orphans, .lint, .noBaseline, .junit, .summary, .runID, .watch])
    case .lint:
      Self.running(
        "Find layout and accessibility faults in every variant",
        [.writeBaseline, .noBaseline, .junit, .summary, .watch])
    case .render:
      Self.running("Write PNGs and a gallery to the output folder, and leave the references alone", [.watch])
    case .layout:
      Self.running("Print each view tree with its frames", [.watch])
    case .list:
      Self.running("Print the names of the snapshots", [.watch])
    case .review:
      Syntax(
        summary: "Step through the last run's failures, accepting or rejecting each",
        options: Option.narrowing + [.from, .wantedRun, .diffTool, .force, .snapshots, .output],
        details: [Self.narrowingByAxis])
    case .accept:
      Syntax(
        summary: "Make the last run's new images the references",
        options: Option.narrowing + [.from, .wantedRun, .force, .dryRun, .snapshots, .output, .format],
        details: ["An image is refused if a file that it was drawn from has changed since.", Self.narrowingByAxis])
    case .prune:
      Syntax(
        summary: "Delete the references that no case claims", options: [.dryRun, .snapshots, .output, .format],
        details: ["It goes by the last run, which must have covered the whole project."])
    case .merge:
      Syntax(
        summary: "Join the results of shards into one report and exit code", operands: "DIR…",
        operandCount: 1...Int.max,
        options: [.wantedRun, .orphans, .junit, .summary, .snapshots, .output, .format, .verbose])
    case .diff:
      Syntax(
        summary: "Compare two PNGs, or two folders of them", operands: "A B", operandCount: 2...2,
        options: [.diffOutput, .format] + Option.tolerances)
    case .parity:
      Syntax(
        summary: "Score the references against those that a simulator recorded", operands: "[PATH…]",
        operandCount: 0...Int.max, options: [.minimum, .jobs, .snapshots, .output, .format, .verbose],
        details: [
          "PATH is a simulator's picture, or a folder of them. With none, all of the project's are taken.",
          "Run record first. No reference is changed.",
        ])
    case .devices:
      Syntax(summary: "List the built-in devices", options: [.format])
    case .initialize:
      Syntax(
        summary: "Look at an app's folder, and write a project file and ignore entries", operands: "[DIR]",
        operandCount: 0...1, options: [.ci, .release],
        details: ["With --ci, a project file that is already there is kept, and only the job is written."])
    case .doctor:
      Syntax(summary: "Check the fonts, libraries, toolchain and project")
    case .completions:
      Syntax(summary: "Print a shell's completion script", operands: "bash|zsh|fish", operandCount: 1...1)
    }
  }

  private static let narrowingByAxis: String =
    "A flag for an axis of the matrix takes only the snapshots with that value."

  private static func running(_ summary: String, _ options: [Option]) -> Syntax {
    Syntax(
      summary: summary, operands: "[PATH…]", operandCount: 0...Int.max, options: Option.running + options,
      details: [
        "PATH is a case file, a storyboard, a XIB, or a folder to search. With none, the project file's paths",
        "(or Fixtures) and its Swift tests are taken. A flag for an axis of the matrix replaces that axis.",
      ])
  }
}
