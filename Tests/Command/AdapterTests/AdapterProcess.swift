import Foundation
import TestSupport

extension ScratchFolder {
  /// Runs the adapter as a process, with its job and its result in this folder.
  func askAdapter<Answer: Decodable>(_ task: String, _ job: some Encodable) throws -> Answer {
    let input = try write(JSONEncoder().encode(job), to: "job.json")
    try Process.run(
      Bundle.main.bundleURL.appendingPathComponent("tempura-snap-adapter"),
      arguments: [task, input.path, self["result.json"].path]
    ).waitUntilExit()
    return try JSONDecoder().decode(Answer.self, from: Data(contentsOf: self["result.json"]))
  }
}
