import Foundation

enum Subprocess {
  /// Runs a program from `PATH` on this terminal, and waits. Returns its exit status; nil if it could not start.
  static func run(_ command: [String]) -> Int32? {
    let arguments = command.map { strdup($0) }
    defer { for argument in arguments { free(argument) } }
    var child: pid_t = 0
    guard posix_spawnp(&child, command[0], nil, nil, arguments + [nil], environ) == 0 else { return nil }
    var status: Int32 = 0
    while waitpid(child, &status, 0) < 0, errno == EINTR {}
    return status & 0x7F == 0 ? status >> 8 & 0xFF : 128 + status & 0x7F
  }
}
