import SnapImage
import SnapModel
import SnapRunner
import SnapSession
import SnapStore
import TestSupport

@testable import SnapTesting

/// Points the snapshot calls at a project of their own, and collects their failures instead of failing.
final class ScratchProject: Sendable {
  /// Small, so that pictures are quick to make and easy to read.
  static let tinyDevice = "{name: tiny, size: [100, 200], scale: 1, safeArea: [20, 0, 10, 0]}"

  let folder: ScratchFolder

  init(matrix: String = "devices: [\(tinyDevice)]", files: [String: String] = [:]) throws {
    folder = try ScratchFolder()
    try folder.write("resources: [.]\nmatrix: {\(matrix)}\n", to: "tempura-snap.yaml")
    for (path, text) in files { try folder.write(text, to: path) }
    start("record")
  }

  deinit {
    TestSite.interceptedFailures.value = nil
  }

  /// As if a new process had been started.
  func start(_ mode: String, environment: [String: String] = [:]) {
    TestSite.interceptedFailures.value = []
    RenderSession.current = RenderSession(environment: Environment(screen: .standard))
    let environment = environment.merging(["TEMPURA_SNAP_MODE": mode]) { $1 }
    onMain { [folder] in
      TestProcess.begun = Result { () throws(InputError) in
        try Run.forTests(in: folder.url.path, environment: environment)
      }
    }
  }

  var failures: [TestFailure] { TestSite.interceptedFailures.value ?? [] }
  var messages: [String] { failures.map(\.message) }

  /// The references' names, less their suite.
  var references: [String] {
    let paths = (try? FileManager.default.subpathsOfDirectory(atPath: folder["snapshots"].path)) ?? []
    return paths.filter { $0.hasSuffix(".png") }.map { String($0.drop { $0 != "/" }.dropFirst().dropLast(4)) }.sorted()
  }

  var suites: [String] { (try? FileManager.default.contentsOfDirectory(atPath: folder["snapshots"].path)) ?? [] }

  func picture(_ name: String, _ variant: String = "tiny_portrait") throws -> Bitmap {
    let path = "snapshots/\(try XCTUnwrap(suites.first))/\(name)/\(variant).png"
    return try Bitmap(decoding: [UInt8](Data(contentsOf: folder[path])))
  }

  private func onMain(_ work: @MainActor () -> Void) {
    if AppActivity.isOnMainActor { return MainActor.assumeIsolated(work) }
    DispatchQueue.main.sync(execute: work)
  }
}

extension Bitmap {
  func rgb(_ x: Int, _ y: Int) -> [UInt32] {
    [0, 8, 16].map { self[x, y] >> $0 & 0xFF }
  }
}

@MainActor func box(_ color: UIColor, size: CGSize = .zero) -> UIView {
  let view = UIView(frame: CGRect(origin: .zero, size: size))
  view.backgroundColor = color
  return view
}
