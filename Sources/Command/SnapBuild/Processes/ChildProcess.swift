import Foundation
import SnapModel

/// Another program. This is the only place that starts one.
///
/// Foundation's `Process` will not do: it puts the child in a process group of its own, which Ctrl-C does not reach
/// and which may not read the terminal.
package struct ChildProcess {
  package enum Ending: Equatable {
    case exited(Int32)
    case killed(signal: Int32)
    case stalled
  }

  /// The shell's status for a program that is not on the `PATH`.
  static let notFound: Ending = .exited(127)
  /// Held while a pipe is made and a child is started, so that no other thread's child inherits that pipe.
  private static let starting: NSLock = NSLock()

  /// The program, as a path or a name on the `PATH`, and then its arguments.
  var command: [String]
  /// Where it runs; this process's folder without it.
  var folder: URL?
  /// Added to this process's own.
  var environment: [String: String] = [:]
  /// How long it may go without progress before it is stopped.
  var patience: Duration?

  /// Runs a program with this process's streams, and waits for it.
  @discardableResult
  package static func runOnTerminal(_ command: [String]) throws(InputError) -> Ending {
    let child = try ChildProcess(command: command).spawn { _ in }
    return ending(of: child, waiting: true) ?? .stalled
  }

  /// `read` is given the lines of both streams, and returns whether the line shows progress.
  func run(ignoringErrorStream: Bool = false, read: (String) -> Bool) throws(InputError) -> Ending {
    let (child, output) = try spawnWithPipe(ignoringErrorStream: ignoringErrorStream)
    var lines = LineReader(output)
    var lastProgress = ContinuousClock.now
    var ending: Ending?
    while true {
      ending = ending ?? Self.ending(of: child, waiting: lines.isClosed && patience == nil)
      let arrived = lines.next()
      for line in arrived ?? [] where read(line) { lastProgress = .now }
      let isOverdue = patience.map { ContinuousClock.now - lastProgress > $0 } ?? false
      if let ending {
        // A program that the child started may hold the pipe open, so silence after the child's exit ends it too.
        if arrived == nil || isOverdue { return ending }
      } else if isOverdue {
        kill(child, SIGKILL)
        _ = Self.ending(of: child, waiting: true)
        return .stalled
      } else if lines.isClosed {
        usleep(1000)
      }
    }
  }

  /// What it writes to standard output. Nil if it fails.
  func output() throws(InputError) -> String? {
    var lines: [String] = []
    let ending = try run(ignoringErrorStream: true) { line in
      lines.append(line)
      return true
    }
    return ending == .exited(0) ? lines.joined(separator: "\n") : nil
  }

  private func spawnWithPipe(ignoringErrorStream: Bool) throws(InputError) -> (child: pid_t, output: FileHandle) {
    Self.starting.lock()
    defer { Self.starting.unlock() }
    var ends: [Int32] = [0, 0]
    guard pipe(&ends) == 0 else { throw cannotStart(errno) }
    for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
    let output = FileHandle(fileDescriptor: ends[0], closeOnDealloc: true)
    defer { close(ends[1]) }
    let child = try spawn { actions in
      posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO)
      if ignoringErrorStream {
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0)
      } else {
        posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO)
      }
      posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0)
    }
    return (child, output)
  }

  private func spawn(redirect: (inout posix_spawn_file_actions_t) -> Void) throws(InputError) -> pid_t {
    var actions = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    redirect(&actions)

    // A queue's thread blocks signals, and a child would inherit that.
    var attributes = posix_spawnattr_t()
    var noSignals = sigset_t()
    posix_spawnattr_init(&attributes)
    defer { posix_spawnattr_destroy(&attributes) }
    posix_spawnattr_setsigmask(&attributes, &noSignals)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))

    // Swift cannot see glibc's action that changes the folder. The words are the script's arguments, not part of it.
    let changeFolder = folder.map { ["/bin/sh", "-c", #"cd -- "$1" && shift && exec "$@""#, "sh", $0.path] }
    let words = (changeFolder ?? []) + command
    let variables = ProcessInfo.processInfo.environment.merging(environment) { $1 }
    let arguments = words.map { strdup($0) }
    let assignments = variables.map { strdup("\($0)=\($1)") }
    defer { for text in arguments + assignments { free(text) } }

    var child: pid_t = 0
    let code = posix_spawnp(&child, words[0], &actions, &attributes, arguments + [nil], assignments + [nil])
    guard code == 0 else { throw cannotStart(code) }
    return child
  }

  private func cannotStart(_ code: Int32) -> InputError {
    InputError("cannot start \(command[0]): \(String(cString: strerror(code)))")
  }

  /// Nil while the child runs.
  private static func ending(of child: pid_t, waiting: Bool) -> Ending? {
    var status: Int32 = 0
    var ended: pid_t
    repeat {
      ended = waitpid(child, &status, waiting ? 0 : WNOHANG)
    } while ended < 0 && errno == EINTR
    if ended == 0 { return nil }
    // The status is lost where SIGCHLD is ignored, and that must not pass for success.
    if ended < 0 { return .exited(-1) }
    let signal = status & 0x7F
    return signal == 0 ? .exited(status >> 8 & 0xFF) : .killed(signal: signal)
  }
}
