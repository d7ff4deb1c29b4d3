import SnapDevices
import SnapModel
import SnapRaster
import SnapResources
import SnapRunner
import SnapStore

/// Lays out and draws loaded cases, on a small screen so that more inputs get a turn.
@MainActor enum CaseDrawer {
  private static let device: Device = Device(customNamed: "small", size: Size(width: 200, height: 320), scale: 1)
  private static let resources: ResourceLibrary = ResourceLibrary(
    roots: [Scratch.folder.appendingPathComponent("Resources")], base: Scratch.folder)
  private static let renderer: Renderer = Renderer()
  private static let mostCases: Int = 4
  /// A larger picture is valid, and would be taken for a hang.
  private static let largestArea: Double = 4_000_000

  static func draw(_ loaded: LoadedCases) {
    for (index, testCase) in loaded.cases.prefix(mostCases).enumerated() {
      let variant = Variant(device: device, [.locale: index == 1 ? "ar" : "en"])
      let captureWindow = CaptureWindow(variant, context: testCase.context, resources: resources)
      defer { captureWindow.end() }
      do {
        try captureWindow.install(testCase.makeSubject(variant))
        try draw(captureWindow.capture())
        for wanted in testCase.context.scrollViews ?? [] {
          try draw(captureWindow.captureContent(of: captureWindow.scrollView(wanted)))
        }
      } catch {
        continue
      }
    }
  }

  private static func draw(_ capture: Capture) throws {
    _ = capture.tree.map(StoredView.init)
    let size = capture.displayList.size
    if size.width * size.height <= largestArea { _ = try renderer.digest(of: capture.displayList) }
  }
}
