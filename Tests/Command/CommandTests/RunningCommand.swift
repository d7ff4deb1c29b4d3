import Foundation
import TestSupport

/// A child process whose streams are files, so that it never waits for a reader.
final class RunningCommand {
  private let streams: ScratchFolder
  private var identifier: pid_t = 0

  /// It is spawned directly because `Process.waitUntilExit` polls, which would be most of a test's time.
  init(_ command: [String], environment: [String: String], in folder: URL, input: String) throws {
    streams = try ScratchFolder(named: "streams")
    try streams.write(input, to: "0")
    var actions = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    for stream: Int32 in 0...2 {
      posix_spawn_file_actions_addopen(&actions, stream, streams["\(stream)"].path, O_RDWR | O_CREAT, 0o600)
    }
    var attributes = posix_spawnattr_t()
    var noSignals = sigset_t()
    posix_spawnattr_init(&attributes)
    defer { posix_spawnattr_destroy(&attributes) }
    posix_spawnattr_setsigmask(&attributes, &noSignals)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))
    let words = ["env", "-i", "-C", folder.path] + environment.map { "\($0)=\($1)" } + command
    let arguments = words.map { strdup($0) }
    defer { for argument in arguments { free(argument) } }
    let code = posix_spawn(&identifier, "/usr/bin/env", &actions, &attributes, arguments + [nil], [nil])
    if code != 0 { throw POSIXError(POSIXErrorCode(rawValue: code) ?? .EINVAL) }
  }

  var output: String { text(of: "1") }
  var errors: String { text(of: "2") }

  func send(_ signal: Int32) {
    kill(identifier, signal)
  }

  /// Returns false if `condition` has not come to hold within 20 seconds or so.
  func wait(until condition: () -> Bool) -> Bool {
    for _ in 0..<20_000 {
      if condition() { return true }
      usleep(1000)
    }
    return false
  }

  func wait() -> TestProject.Outcome {
    var status: Int32 = 0
    while waitpid(identifier, &status, 0) < 0, errno == EINTR {}
    let signal = status & 0x7F
    return TestProject.Outcome(status: signal == 0 ? status >> 8 : 128 + signal, output: output, errors: errors)
  }

  private func text(of stream: String) -> String {
    String(decoding: (try? Data(contentsOf: streams[stream])) ?? Data(), as: UTF8.self)
  }
}
