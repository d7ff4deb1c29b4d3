import Foundation
import FoundationNetworking

/// Keeps a test process's URL loads off the network.
enum NetworkBarrier {
  static func raise() {
    guard ProcessInfo.processInfo.environment["TEMPURA_SNAP_NETWORK"] != "allow" else { return }
    _ = URLProtocol.registerClass(LocalFileURLProtocol.self)
    // Only `URLSession.shared` asks registered classes first. Other sessions go straight to libcurl, which gives up on
    // a proxy of an unknown scheme before it looks up a name or opens a socket.
    for scheme in ["http", "https", "ftp", "ws", "wss", "all"] {
      setenv("\(scheme)_proxy", "tempura-snap-blocks-the-network://none", 1)
    }
    unsetenv("no_proxy")
    unsetenv("NO_PROXY")
  }
}
