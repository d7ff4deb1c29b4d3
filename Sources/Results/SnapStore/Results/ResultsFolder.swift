import Foundation
import SnapFiles
import SnapModel

/// Where runners leave their results. Nothing in it holds an absolute path, so it can be moved.
///
///     NAME.reference.png, NAME.actual.png, NAME.diff.png
///     NAME.approved.json               those of its causes that have been accepted, while others have not
///     to-accept/snapshots/NAME.png     the new pictures, to copy over the references
///     runs/RUNNER.results.jsonl        a header, then one result a line
///     runs/RUNNER.run.json             written last, when the runner has finished
package struct ResultsFolder: Sendable {
  package let folder: Folder

  package init(_ folder: Folder) {
    self.folder = folder
  }

  package static func file(_ image: SnapshotResult.Image, of name: SnapshotName) -> String {
    if name.isPicture { return "\(name).\(image.rawValue).png" }
    let kind = FilePath.name(of: name.file).split(separator: ".").last ?? ""
    return image == .diff ? "\(name).diff" : "\(name.file.dropLast(kind.count))\(image.rawValue).\(kind)"
  }

  package static func proposedFile(of name: SnapshotName) -> String {
    "to-accept/snapshots/" + name.file
  }

  static func approvalFile(of name: SnapshotName) -> String { "\(name).approved.json" }

  /// The path from the project root of one of a result's images, if it has that one.
  package func label(of image: SnapshotResult.Image, in result: SnapshotResult) -> String? {
    result.images?.contains(image) == true ? folder.label(of: Self.file(image, of: result.name)) : nil
  }

  /// Deletes the images that an earlier run left for a snapshot.
  package func clear(_ name: SnapshotName) throws(InputError) {
    // The actual image is written first and deleted last, so one look settles the usual case.
    guard FilePath.exists(folder.path + "/" + Self.file(.actual, of: name)) else { return }
    try folder.remove(Self.proposedFile(of: name))
    try folder.remove(Self.approvalFile(of: name))
    for image in [SnapshotResult.Image.diff, .reference, .actual] { try folder.remove(Self.file(image, of: name)) }
  }

  /// The runners that have left results here, oldest first.
  package var runners: [String] {
    folder.entries(in: "runs").filter { $0.name.hasSuffix(Self.resultsSuffix) }
      .map { String($0.name.dropLast(Self.resultsSuffix.count)) }
  }

  /// It is in the runner's name, so it is known for one that did not finish too.
  static func shard(of runner: String) -> Shard? {
    let words = runner.split(separator: "-")
    return words.count == 5 ? Shard("\(words[2])/\(words[4])") : nil
  }

  static func runnerName(number: Int, shard: Shard?) -> String {
    let digits = String(repeating: "0", count: max(8 - String(number).count, 0)) + String(number)
    return digits + (shard.map { "-shard-\($0.index)-of-\($0.count)" } ?? "")
  }

  /// Nil when the runner has not finished.
  package func record(of runner: String) throws(InputError) -> RunRecord? {
    let file = Self.recordFile(of: runner)
    guard let bytes = try folder.read(file) else { return nil }
    try checkVersion(bytes[...], in: file)
    return try decode(bytes[...], in: file)
  }

  /// Of the last runner to start, among those that finished.
  package func latestRecord() throws(InputError) -> RunRecord? {
    for runner in runners.reversed() {
      if let record = try record(of: runner) { return record }
    }
    return nil
  }

  /// A last line that was cut short is left out; `run(of:)` notices.
  package func results(of runner: String) throws(InputError) -> [SnapshotResult] {
    let file = Self.resultsFile(of: runner)
    let lines = try (folder.read(file) ?? []).split(separator: 10, omittingEmptySubsequences: false).dropLast()
    if let header = lines.first { try checkVersion(header, in: file) }
    return try lines.dropFirst().map { line throws(InputError) in try decode(line, in: file) }
  }

  /// Throws unless the runner finished and all of its results are here.
  package func run(of runner: String) throws(InputError) -> RunResults {
    let (record, results) = (try record(of: runner), try results(of: runner))
    let location = SourceLocation(file: folder.label(of: Self.resultsFile(of: runner)))
    guard let record else { throw InputError("the run that wrote these results did not finish", at: location) }
    guard record.count == results.count else {
      throw InputError("holds \(results.count) of the run's \(record.count) results", at: location)
    }
    return RunResults(record: record, results: results)
  }

  package func remove(runner: String) throws(InputError) {
    try folder.remove(Self.recordFile(of: runner))
    try folder.remove(Self.resultsFile(of: runner))
  }

  static func resultsFile(of runner: String) -> String { "runs/\(runner)\(resultsSuffix)" }
  static func recordFile(of runner: String) -> String { "runs/\(runner).run.json" }

  struct Header: Codable {
    var version: Int
  }

  private static let resultsSuffix: String = ".results.jsonl"

  private func checkVersion(_ bytes: ArraySlice<UInt8>, in file: String) throws(InputError) {
    let header: Header = try decode(bytes, in: file)
    guard header.version != RunRecord.currentVersion else { return }
    throw InputError(
      "these results are of version \(header.version), and this release reads version \(RunRecord.currentVersion)",
      at: SourceLocation(file: folder.label(of: file)))
  }

  private func decode<Value: Decodable>(_ bytes: ArraySlice<UInt8>, in file: String) throws(InputError) -> Value {
    guard let value: Value = StoredJSON.decode(bytes) else {
      throw InputError("these results are damaged; run verify again", at: SourceLocation(file: folder.label(of: file)))
    }
    return value
  }
}
