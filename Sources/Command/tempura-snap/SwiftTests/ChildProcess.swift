import Foundation
import SnapModel

/// Another program, whose output is read a line at a time and which is stopped if it makes no progress.
struct ChildProcess {
  enum Ending: Equatable {
    case exited(Int32)
    case killed(signal: Int32)
    case stalled
  }

  /// The program, as a path or a name on the `PATH`, and then its arguments.
  var command: [String]
  var folder: URL
  /// Added to this process's own.
  var environment: [String: String] = [:]
  var patience: Duration?

  /// `read` is given both streams, and returns whether the line shows progress.
  func run(read: (String) -> Bool) throws(InputError) -> Ending {
    let pipe = Pipe()
    let process = Process()
    let exit = DispatchSemaphore(value: 0)
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = command
    process.currentDirectoryURL = folder
    process.environment = ProcessInfo.processInfo.environment.merging(environment) { $1 }
    process.standardInput = FileHandle.nullDevice
    process.standardOutput = pipe
    process.standardError = pipe
    process.terminationHandler = { _ in exit.signal() }
    do {
      try process.run()
    } catch {
      throw InputError("cannot start \(command.first ?? "a program"): \(error.localizedDescription)")
    }
    var lines = LineReader(pipe.fileHandleForReading)
    var lastProgress = ContinuousClock.now
    var hasStalled = false
    while true {
      // A program that the child started may hold the pipe open, so silence after the child's exit ends it too.
      let wasRunning = process.isRunning
      let arrived = lines.next()
      for line in arrived ?? [] where read(line) { lastProgress = .now }
      if arrived == nil {
        if !wasRunning { break }
        if lines.isClosed, exit.wait(timeout: .now() + 0.1) == .success { break }
      }
      if let patience, ContinuousClock.now - lastProgress > patience {
        if !wasRunning { break }
        if !hasStalled { kill(process.processIdentifier, SIGKILL) }
        hasStalled = true
      }
    }
    if hasStalled { return .stalled }
    let status = process.terminationStatus
    return process.terminationReason == .exit ? .exited(status) : .killed(signal: status)
  }
}

private struct LineReader {
  /// A longer line is passed on in pieces, so that endless output cannot fill the memory.
  private static let longestLine: Int = 1 << 20
  private static let waitInMilliseconds: Int32 = 100

  private let handle: FileHandle
  private var partial: [UInt8] = []
  private(set) var isClosed: Bool = false

  init(_ handle: FileHandle) {
    self.handle = handle
  }

  /// The lines completed by what arrives within a moment; nil if nothing does.
  mutating func next() -> [String]? {
    var request = pollfd(fd: handle.fileDescriptor, events: Int16(POLLIN), revents: 0)
    guard !isClosed, poll(&request, 1, Self.waitInMilliseconds) > 0 else { return nil }
    let data = [UInt8](handle.availableData)
    isClosed = data.isEmpty
    var pieces = (partial + data).split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    partial = isClosed || pieces.last?.count ?? 0 > Self.longestLine ? [] : Array(pieces.removeLast())
    return pieces.filter { !$0.isEmpty }.map { String(decoding: $0, as: UTF8.self) }
  }
}
