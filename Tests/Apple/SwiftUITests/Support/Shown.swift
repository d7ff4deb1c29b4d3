import SnapModel
import SnapRaster
import SnapSwiftUI
import XCTest

/// A view in a window of 300 by 600 points, with a session of its own that lasts as long as this does.
@MainActor final class Shown {
  let window: UIWindow
  let controller: UIHostingController<AnyView>
  private let session: RenderSession

  init(
    top: Double = 0, bottom: Double = 0, locale: String = "en", isDark: Bool = false, hasLargeText: Bool = false,
    system: SystemVersion = .ios18,
    @ViewBuilder _ content: () -> some View
  ) {
    let safeArea = Insets(top: top, left: 0, bottom: bottom, right: 0)
    let screen = Screen(size: Size(width: 300, height: 600), scale: 3, safeArea: safeArea)
    session = RenderSession.begin(
      SnapModel.Environment(
        screen: screen, locale: locale, appearance: isDark ? .dark : .light,
        textSize: hasLargeText ? .accessibilityLarge : .large, system: system))
    controller = UIHostingController(rootView: AnyView(content()))
    window = UIWindow(frame: CGRect(x: 0, y: 0, width: 300, height: 600))
    window.deviceSafeAreaInsets = UIEdgeInsets(safeArea)
    window.rootViewController = controller
    window.makeKeyAndVisible()
    settle()
  }

  isolated deinit {
    window.tearDown()
    session.end()
  }

  func settle() { window.settleWindowsOnScreen() }

  var failure: String? { session.failure?.message }

  var warnings: [String] {
    _ = (window.screenItems(), tree)
    return session.diagnostics.map(\.message)
  }

  var ids: [String] { tree.map(\.id) }
  var texts: [String] { tree.filter { !$0.flags.contains(.hidden) }.compactMap(\.text?.string) }

  /// On the screen, as x, y, width and height to a hundredth. `name` is an id, a text or a type.
  func frame(_ name: String) -> [Double] {
    guard let frame = view(name)?.screenFrame else { return [] }
    return [frame.x, frame.y, frame.width, frame.height].map { ($0 * 100).rounded() / 100 }
  }

  func font(_ name: String) -> String {
    view(name).map { "\($0.style.fontName ?? "") \($0.style.fontSize ?? 0)" } ?? ""
  }

  func lines(_ name: String) -> (count: Int, isTruncated: Bool) {
    (view(name)?.text?.lines ?? 0, view(name)?.text?.isTruncated ?? false)
  }

  func value(_ name: String) -> String? { view(name)?.style.value }

  /// As `0xRRGGBB`.
  func textColor(_ name: String) -> Int? {
    view(name)?.style.textColor.map { [$0.red, $0.green, $0.blue].reduce(0) { $0 << 8 | Int($1 * 255 + 0.5) } }
  }

  /// As `0xRRGGBB`.
  func pixel(_ x: Int, _ y: Int) throws -> Int {
    settle()
    let texture = try Renderer().texture(
      of: DisplayList(size: Size(window.bounds.size), scale: 1, items: window.screenItems()))
    return Int(texture.pixels[y * texture.width + x].byteSwapped >> 8)
  }

  private var tree: [CapturedView] {
    settle()
    return (try? window.capturedTree(of: window)) ?? []
  }

  private func view(_ name: String) -> CapturedView? {
    let tree = tree
    return tree.first { $0.id == name } ?? tree.first { $0.text?.string == name } ?? tree.first { $0.type == name }
  }
}
