// Turns an iOS app's sources into a package that builds on Linux: `tempura-snap-adapter JOB.json RESULT.json`.
// It links the toolchain's SwiftSyntax, which is why it is not part of the main command.
import Foundation
import SnapAdapterJob
import SnapModel

do {
  let paths = CommandLine.arguments.dropFirst().map { URL(fileURLWithPath: $0) }
  guard paths.count == 2 else { throw InputError("usage: tempura-snap-adapter JOB.json RESULT.json") }
  let job = try JSONDecoder().decode(AdapterJob.self, from: Data(contentsOf: paths[0]))
  try JSONEncoder().encode(Adapter(job).adapt()).write(to: paths[1], options: .atomic)
} catch {
  try? FileHandle.standardError.write(contentsOf: Data("\(error)\n".utf8))
  exit(2)
}
