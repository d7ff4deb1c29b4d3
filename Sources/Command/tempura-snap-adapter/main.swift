// Turns an iOS app's sources into a package that builds on Linux: `tempura-snap-adapter [TASK] JOB.json RESULT.json`.
// It links the toolchain's SwiftSyntax, which is why it is not part of the main command.
import Foundation
import SnapAdapterJob
import SnapModel

do {
  let arguments = CommandLine.arguments.dropFirst()
  let paths = arguments.suffix(2).map { URL(fileURLWithPath: $0) }
  func job<Job: Decodable>() throws -> Job { try JSONDecoder().decode(Job.self, from: Data(contentsOf: paths[0])) }
  let result: any Encodable =
    switch (paths.count, arguments.dropLast(2).first) {
    case (2, nil), (2, "adapt"): Adapter(try job()).adapt()
    case (2, "repair"): try Repairer(job: job()).repair()
    case (2, "doubt"): try Doubts(job: job()).mark()
    case (2, "mark"): try Doubts.mark(job())
    default: throw InputError("usage: tempura-snap-adapter [adapt | repair | doubt | mark] JOB.json RESULT.json")
    }
  try JSONEncoder().encode(result).write(to: paths[1], options: .atomic)
} catch {
  try? FileHandle.standardError.write(contentsOf: Data("\(error)\n".utf8))
  exit(2)
}
