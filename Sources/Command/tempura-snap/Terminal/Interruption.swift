import Foundation
import Synchronization

/// Turns the first Ctrl-C into a request to stop after the work in hand. A second one ends the process at once.
enum Interruption {
  private static let flag: Atomic<Bool> = Atomic(false)

  static var isRequested: Bool { flag.load(ordering: .relaxed) }

  static func listen() {
    // This first use makes the flag, which a signal handler could not do safely.
    flag.store(false, ordering: .relaxed)
    signal(SIGINT) { _ in
      Interruption.flag.store(true, ordering: .relaxed)
      signal(SIGINT, SIG_DFL)
    }
  }

  static func stopListening() {
    signal(SIGINT, SIG_DFL)
  }
}
