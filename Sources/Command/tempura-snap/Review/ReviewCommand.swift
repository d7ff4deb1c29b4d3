import SnapAnalysis
import SnapBuild
import SnapModel
import SnapStore

/// Steps through failures, one key a decision.
struct ReviewCommand {
  private enum Decision: String, CaseIterable {
    case accepted, rejected, skipped, refused
    case waiting = "waiting for another cause"
  }

  private let invocation: Invocation
  private let pending: PendingFailures
  private var results: ResultsFolder { pending.acceptance.results }

  init(_ invocation: Invocation) throws(InputError) {
    self.invocation = invocation
    pending = try PendingFailures(invocation)
  }

  func run() -> ExitStatus {
    guard !pending.failures.isEmpty else {
      Console.output.line("There is nothing to review.")
      return .success
    }
    var decisions: [SnapshotName: Decision] = [:]
    review(into: &decisions)
    let made = pending.failures.map { decisions[$0.result.name] ?? .skipped }
    let tally = Decision.allCases.filter(made.contains).map { kind in "\(made.count { $0 == kind }) \(kind.rawValue)" }
    Console.output.line(tally.joined(separator: ", "), style: .bold)
    return made.contains(.refused) ? .error : .success
  }

  /// One cause at a time. A snapshot that waits for another of its causes comes up again under that one.
  private func review(into decisions: inout [SnapshotName: Decision]) {
    let open = Dictionary(pending.failures.map { ($0.result.name, $0) }) { first, _ in first }
    let groups = pending.groups.filter { $0.snapshots.contains { open[$0.name] != nil } }
    for (number, group) in groups.enumerated() {
      var rest = group.snapshots.compactMap { open[$0.name] }
        .filter { decisions[$0.result.name, default: .waiting] == .waiting }[...]
      if rest.isEmpty { continue }
      Console.output.line()
      Console.output.line("cause \(number + 1)/\(groups.count)", .bold, group.headline)
      while let failure = rest.first {
        show(failure.result, position: decisions.values.count { $0 != .waiting } + 1)
        guard let (decision, isForGroup) = ask(about: failure.result, groupSize: rest.count) else { return }
        for member in rest.prefix(isForGroup ? rest.count : 1) {
          decisions[member.result.name] = apply(decision, to: member, for: isForGroup ? group : nil)
        }
        rest = rest.dropFirst(isForGroup ? rest.count : 1)
      }
    }
  }

  private func show(_ result: SnapshotResult, position: Int) {
    Console.output.line()
    Console.output.line("[\(position)/\(pending.failures.count)]", .bold, "\(result.name): \(result.message ?? "")")
    Console.output.lines((result.explanation.lines() + result.patchLines()).map { "  " + $0 })
    let images = SnapshotResult.Image.allCases.filter { result.images?.contains($0) == true }
    let files = images.map { ResultsFolder.file($0, of: result.name) }
    if result.name.isPicture {
      InlineImages.show(files.compactMap { try? results.folder.read($0) }, around: result.regions ?? [])
    }
    Console.output.lines(Wording.table(zip(images, files).map { ["  \($0.rawValue):", results.folder.label(of: $1)] }))
  }

  /// Nil to quit.
  private func ask(about result: SnapshotResult, groupSize: Int) -> (Decision, isForGroup: Bool)? {
    let isShared = groupSize > 1 || pending.causes.groups(of: result.name).count > 1
    let group = isShared ? "  A, R, S this cause, in \(Wording.count(groupSize, "snapshot"))" : ""
    while true {
      Console.output.line("a accept  r reject  s skip\(group)  o open  q quit", style: .dim)
      guard let key = Keyboard.readKey(among: "arsARSoq"), key != "q" else { return nil }
      switch key.lowercased() {
      case "a": return (.accepted, key.isUppercase)
      case "r": return (.rejected, key.isUppercase)
      case "s": return (.skipped, key.isUppercase)
      default: open(result)
      }
    }
  }

  private func open(_ result: SnapshotResult) {
    guard let tool = invocation[.diffTool] ?? Console.variable("TEMPURA_SNAP_DIFF_TOOL") else {
      return Console.errors.line("Name a program with --diff-tool or TEMPURA_SNAP_DIFF_TOOL to open the images.")
    }
    let paths = [SnapshotResult.Image.reference, .actual].filter { result.images?.contains($0) == true }
      .map { results.folder.path + "/" + ResultsFolder.file($0, of: result.name) }
    // The paths are arguments, never part of the script.
    _ = try? ChildProcess.runOnTerminal(["sh", "-c", tool + " \"$@\"", "sh"] + paths)
  }

  /// With a `cause`, the decision is about that and not about the whole picture.
  private func apply(_ asked: Decision, to failure: Acceptance.Pending, for cause: CauseGroup?) -> Decision {
    do throws(InputError) {
      var decision = asked
      if asked == .accepted, let cause, try !pending.approve([cause], of: failure).isEmpty { decision = .waiting }
      if decision == .accepted { try pending.acceptance.accept(failure, force: invocation.has(.force)) }
      if decision == .rejected { try pending.acceptance.reject(failure) }
      Console.output.line(decision.rawValue, decision == .accepted ? .green : .yellow, failure.result.name.description)
      return decision
    } catch {
      Console.errors.error(error)
      return .refused
    }
  }
}
