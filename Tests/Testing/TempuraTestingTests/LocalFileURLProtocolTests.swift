import SnapModel
import TempuraTesting

/// Loads a URL as an app would, and turns blue when it has.
private final class LoadingController: UIViewController {
  nonisolated static let loaded = Locked<[String]>([])

  convenience init(_ address: String) {
    self.init()
    guard let url = URL(string: address) else { return }
    URLSession.shared.dataTask(with: url) { data, _, _ in
      Self.loaded.value.append(String(decoding: data ?? Data(), as: UTF8.self))
      DispatchQueue.main.async { self.view.backgroundColor = .blue }
    }.resume()
  }
}

/// A port of this test's own, on the loopback interface.
private final class Listener {
  private let descriptor = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
  private(set) var port: UInt16 = 0

  init() {
    var address = sockaddr_in()
    address.sin_family = sa_family_t(AF_INET)
    address.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
    var length = socklen_t(MemoryLayout<sockaddr_in>.size)
    withUnsafeMutablePointer(to: &address) {
      $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
        XCTAssertEqual(
          [bind(descriptor, $0, length), listen(descriptor, 4), getsockname(descriptor, $0, &length)], [0, 0, 0])
      }
    }
    port = UInt16(bigEndian: address.sin_port)
  }

  deinit { close(descriptor) }

  var address: String { "http://127.0.0.1:\(port)" }

  var wasCalled: Bool {
    var request = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
    return poll(&request, 1, 0) > 0
  }
}

final class LocalFileURLProtocolTests: XCTestCase {
  func testMatchesTheWholeURLThenTheLastComponentThenItsStem() throws {
    let listener = Listener()
    let project = try ScratchProject(files: [
      "127.0.0.1:\(listener.port)/a/one.txt": "whole", "0/one.txt": "no", "two.txt": "last", "two.json": "no",
      "three.json": "stem",
    ])
    LoadingController.loaded.value = []
    for (index, path) in ["a/one.txt", "b/two.txt", "b/three.txt"].enumerated() {
      let address = "\(listener.address)/\(path)"
      assertSnapshot(of: LoadingController(address), named: "\(index)")
    }
    XCTAssertEqual(LoadingController.loaded.value, ["whole", "last", "stem"])
    XCTAssertEqual(try project.picture("2").rgb(50, 100), [0, 0, 255])
    XCTAssertFalse(listener.wasCalled)
  }

  func testAURLWithNoFileFailsByName() throws {
    let (listener, project) = (Listener(), try ScratchProject())
    let address = "\(listener.address)/missing.png"
    assertSnapshot(of: LoadingController(address))
    XCTAssertEqual(project.messages.first?.contains("no local file stands for \(address)"), true)
    XCTAssertEqual(project.references, [])
    XCTAssertFalse(listener.wasCalled)
  }

  func testAnotherSessionCannotConnectEither() async throws {
    let listener = Listener()
    let request = URLRequest(url: try XCTUnwrap(URL(string: listener.address)), timeoutInterval: 2)
    let answer = try? await URLSession(configuration: .ephemeral).data(for: request)
    XCTAssertNil(answer)
    XCTAssertFalse(listener.wasCalled)
  }
}
