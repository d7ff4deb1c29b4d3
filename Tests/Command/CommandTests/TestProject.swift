import Foundation
import SnapImage
import TestSupport
import XCTest

/// A temporary project, and the real command run in it.
struct TestProject {
  struct Outcome {
    var status: Int32
    var output: String
    var errors: String

    var json: [String: Any] { (try? JSONSerialization.jsonObject(with: Data(output.utf8))) as? [String: Any] ?? [:] }
    var snapshots: [[String: Any]] { json["snapshots"] as? [[String: Any]] ?? [] }
    var statuses: [String] { snapshots.compactMap { $0["status"] as? String } }
    var lines: [String] { output.split(separator: "\n").map(String.init) }

    /// Checks the exit status, and that each phrase is somewhere in what was printed.
    @discardableResult
    func expect(_ expected: Int32, saying phrases: String..., file: StaticString = #filePath, line: UInt = #line)
      -> Outcome
    {
      let text = output + errors
      XCTAssertEqual(status, expected, text, file: file, line: line)
      for phrase in phrases {
        XCTAssertTrue(text.contains(phrase), "no '\(phrase)' in:\n\(text)", file: file, line: line)
      }
      return self
    }
  }

  /// The debug build beside the tests, unless `make test-shipped` names the one that is installed.
  static let executable =
    ProcessInfo.processInfo.environment["TEMPURA_SNAP_TESTED_COMMAND"].map { URL(fileURLWithPath: $0) }
    ?? Bundle.main.bundleURL.appendingPathComponent("tempura-snap")
  /// One small device, so that a snapshot is 40 by 30 pixels.
  static let tinyMatrix = "matrix: {devices: [{name: tiny, size: [40, 30], scale: 1}]}\n"

  let folder: ScratchFolder
  /// Given to every process that is started in it.
  var environment: [String: String] = [:]

  init(settings: String? = tinyMatrix, named name: String = "project") throws {
    folder = try ScratchFolder(named: name)
    if let settings { try write(settings, to: "tempura-snap.yaml") }
  }

  func write(_ text: String, to path: String) throws { try folder.write(text, to: path) }
  func write(_ bytes: [UInt8], to path: String) throws { try folder.write(Data(bytes), to: path) }
  func bytes(_ path: String) throws -> [UInt8] { try Array(Data(contentsOf: folder[path])) }
  func bitmap(_ path: String) throws -> Bitmap { try Bitmap(decoding: bytes(path)) }
  func exists(_ path: String) -> Bool { FileManager.default.fileExists(atPath: folder[path].path) }
  func remove(_ path: String) throws { try FileManager.default.removeItem(at: folder[path]) }
  func move(_ path: String, to other: String) throws {
    try FileManager.default.moveItem(at: folder[path], to: folder[other])
  }

  /// A white screen with a box of 10 by 10 points at (`x`, 5), in each of `cases`.
  func writeBox(
    _ suite: String = "box", x: Int = 5, color: String = "#FF0000", cases: [String] = ["default"],
    adding extra: String = ""
  ) throws {
    let keys = cases.map { "  \"\($0)\": {}\n" }.joined()
    let box = "{type: view, id: box, frame: [\(x), 5, 10, 10], backgroundColor: \"\(color)\"}"
    try write("view: {type: view, subviews: [\(box)]}\ncases:\n\(keys)\(extra)", to: "Fixtures/\(suite).snap.yaml")
  }

  /// The paths of the regular files below a folder, sorted.
  func files(in path: String = "snapshots") -> [String] {
    let all = (try? FileManager.default.subpathsOfDirectory(atPath: folder[path].path)) ?? []
    return all.filter { attributes("\(path)/\($0)")[.type] as? FileAttributeType == .typeRegular }.sorted()
  }

  func contents(of path: String = "snapshots") throws -> [String: [UInt8]] {
    try Dictionary(uniqueKeysWithValues: files(in: path).map { ($0, try bytes("\(path)/\($0)")) })
  }

  /// Changes when a file is written again, even with the same bytes.
  func stamps(in path: String = "snapshots") -> [String] {
    files(in: path).map { file in
      var status = stat()
      stat(folder["\(path)/\(file)"].path, &status)
      return "\(file) \(status.st_ino) \(status.st_mtim)"
    }
  }

  @discardableResult
  func run(_ arguments: String..., environment: [String: String] = [:], in subfolder: String = ".", input: String = "")
    throws -> Outcome
  {
    try start([Self.executable.path] + arguments, environment: environment, in: subfolder, input: input).wait()
  }

  /// In the script, `$snap` is the command.
  @discardableResult
  func shell(_ script: String) throws -> Outcome {
    try start(["/bin/bash", "-c", script], environment: ["snap": Self.executable.path]).wait()
  }

  /// The process inherits none of the variables that steer the command.
  func start(_ command: [String], environment: [String: String] = [:], in subfolder: String = ".", input: String = "")
    throws -> RunningCommand
  {
    let kept = ProcessInfo.processInfo.environment.filter { ["PATH", "HOME", "LD_LIBRARY_PATH"].contains($0.key) }
    let variables = kept.merging(self.environment) { $1 }.merging(environment) { $1 }
    return try RunningCommand(
      command, environment: variables, in: folder[subfolder], input: input)
  }

  private func attributes(_ path: String) -> [FileAttributeKey: Any] {
    (try? FileManager.default.attributesOfItem(atPath: folder[path].path)) ?? [:]
  }
}
