import SnapFiles
import SnapModel
import SnapStore

/// Compares any two PNGs, or the PNGs at the same paths in two folders. It needs no project.
struct DiffCommand {
  private struct Outcome: Encodable {
    var path: String?
    var status: SnapshotResult.Status
    var differentPixels: Int = 0
    var tolerated: Bool?
    var regions: [PixelRegion]?
    var diff: String?
    var message: String?
    var files: [Outcome]?

    var exitStatus: ExitStatus { status == .passed ? .success : status == .error ? .error : .failure }
  }

  private enum Destination {
    case named(NamedOutput)
    case inFolder(Folder, String)

    /// Returns the file's label.
    func write(_ image: [UInt8]) throws(InputError) -> String {
      switch self {
      case .named(let output):
        try output.write(image)
        return output.label
      case .inFolder(let folder, let file):
        try folder.write(image, to: file)
        return folder.label(of: file)
      }
    }
  }

  private let invocation: Invocation
  private let tolerance: Tolerance
  private let first: String
  private let second: String

  init(_ invocation: Invocation) throws(InputError) {
    self.invocation = invocation
    tolerance = try invocation.tolerance()
    (first, second) = (invocation.operands[0], invocation.operands[1])
    for path in [first, second] where !FilePath.exists(path) {
      throw InputError("there is no such file or folder", at: SourceLocation(file: path))
    }
    guard FilePath.isFolder(first) == FilePath.isFolder(second) else {
      throw InputError("give two files or two folders")
    }
    if let output = invocation[.diffOutput].flatMap(FilePath.resolved),
      [first, second].map(FilePath.resolved).contains(output)
    {
      throw InputError("--output would overwrite what is being compared")
    }
  }

  func run() throws(InputError) -> ExitStatus {
    let outcome = FilePath.isFolder(first) ? try compareFolders() : compareFiles()
    let errors = (outcome.files ?? [outcome]).filter { $0.status == .error }.map { InputError($0.message ?? "") }
    for error in errors { Console.errors.error(error) }
    if invocation.wantsJSON {
      JSONOutput.print(outcome, errors: errors)
    } else {
      let files = outcome.files?.filter { $0.status != .passed || $0.tolerated == true } ?? []
      for item in files + [outcome] where item.status != .error || item.files != nil { print(item) }
    }
    return outcome.exitStatus
  }

  private func print(_ outcome: Outcome) {
    let text = (outcome.path.map { "\($0): " } ?? "") + (outcome.message ?? "")
    let heading = outcome.tolerated == true ? "tolerated" : outcome.status.rawValue
    Console.output.line(heading, outcome.status == .passed ? .green : .red, text)
    if let diff = outcome.diff { Console.output.line("  diff: \(diff)") }
  }

  private func compareFiles() -> Outcome {
    let output = invocation[.diffOutput].map { NamedOutput(Invocation.path($0), from: Invocation.path(".")) }
    return compare(first, second, writingTo: output.map(Destination.named))
  }

  private func compareFolders() throws(InputError) -> Outcome {
    let sides = [first, second].map { typed in
      Set(Folder(path: Invocation.path(typed), label: typed).files().filter { $0.lowercased().hasSuffix(".png") })
    }
    let output = invocation[.diffOutput].map { Folder(path: Invocation.path($0), label: $0) }
    let files = sides[0].union(sides[1]).sorted().map { file in
      guard sides.allSatisfy({ $0.contains(file) }) else {
        return Outcome(path: file, status: .missing, message: "only in \(sides[0].contains(file) ? first : second)")
      }
      var outcome = compare(
        "\(first)/\(file)", "\(second)/\(file)", writingTo: output.map { .inFolder($0, file.dropLast(4) + ".diff.png") }
      )
      outcome.path = file
      return outcome
    }
    guard let worst = files.map(\.exitStatus).max() else { throw InputError("neither folder holds a PNG") }
    return Outcome(
      status: worst == .success ? .passed : worst == .error ? .error : .changed,
      differentPixels: files.map(\.differentPixels).reduce(0, +),
      message: "\(files.count { $0.status == .passed }) of \(Wording.count(files.count, "file")) match", files: files)
  }

  private func compare(_ old: String, _ new: String, writingTo output: Destination?) -> Outcome {
    func picture(_ path: String) throws(InputError) -> Picture {
      try Reference(Folder.read(path, label: path) ?? [], label: path).decode()
    }
    do throws(InputError) {
      let comparison = Comparison(try picture(old), try picture(new), tolerance: tolerance)
      guard comparison.verdict != .profileMismatch else {
        throw InputError(comparison.summary, at: SourceLocation(file: old))
      }
      var outcome = Outcome(
        status: comparison.passes ? .passed : .changed, differentPixels: comparison.differentPixels,
        tolerated: comparison.verdict == .tolerated ? true : nil, regions: comparison.regions,
        message: comparison.summary)
      // A named file is always written, so that one from an earlier comparison cannot be taken for this one's.
      if let output, comparison.verdict != .equal || !FilePath.isFolder(first), let image = comparison.diffImage {
        outcome.diff = try output.write(image)
      }
      return outcome
    } catch {
      return Outcome(status: .error, message: error.description)
    }
  }
}
