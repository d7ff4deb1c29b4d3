import SnapModel
import SnapResources
import SnapSession
import SnapText
import UIKit

/// One variant's window, driven in steps: install a subject, lay out, wait or act, capture, perhaps again, and end.
@MainActor package final class CaptureWindow {
  /// What a capture holds.
  package struct Detail: Sendable {
    /// Without pictures, the tree is the subject's alone and leaves out any container.
    package var hasPicture: Bool = true
    package var findsAmbiguity: Bool = false
    package var fitsCells: Bool = false

    package init() {}
  }

  package let session: RenderSession
  package let window: UIWindow
  private var context: Context
  private let detail: Detail
  private var installation: Installation?

  /// Makes the variant's session the current one. Build the subject after this, so that it sees the variant.
  package init(
    _ variant: Variant, context: Context = Context(), fonts: FontLibrary = .system, resources: ResourceLibrary = .empty,
    detail: Detail = Detail()
  ) {
    let environment = Environment(variant, context: context)
    self.context = context
    self.detail = detail
    session = RenderSession.begin(environment, fonts: fonts, resources: resources)
    window = UIWindow(frame: CGRect(Rect(size: environment.screen.size)))
    window.makeKeyAndVisible()
  }

  package func install(_ subject: Subject) throws {
    let screen = session.environment.screen
    let size = context.size ?? (detail.fitsCells ? subject.cellSize?() : nil) ?? subject.defaultSize
    let sizing = Sizing(size, on: screen)
    window.deviceSafeAreaInsets = UIEdgeInsets(context.safeArea ?? (sizing.isFullScreen ? screen.safeArea : .zero))
    window.frame = CGRect(Rect(size: sizing.firstGuess))
    installation = try Installation(subject, context: context, sizing: sizing, in: window)
    if !sizing.fitsContent { showKeyboard() }
  }

  package func layOut() throws(InputError) {
    if let installation, installation.sizing.fitsContent {
      let size = installation.fittingSize(in: window)
      try checkPicture(of: size)
      window.frame = CGRect(Rect(size: size))
      showKeyboard()
    }
    try checkPicture(of: Rect(window.frame).size)
    Phase.layout.time { window.settleWindowsOnScreen() }
    if let failure = session.failure { throw failure }
  }

  /// Lays out first. `separate` are the scroll views whose content gets a snapshot of its own.
  package func capture(apartFrom separate: [UIScrollView] = []) throws(InputError) -> Capture {
    try layOut()
    if context.wholeContent == true, detail.hasPicture {
      try LostText.reveal(in: window, appearance: session.environment.appearance)
    }
    let isAlone = installation?.isAlone(in: window) == true && window.windowsOnScreen.count == 1
    let showsOnlySubject = !detail.hasPicture || isAlone
    let subject = installation?.view
    let root = showsOnlySubject && subject?.isDescendant(of: window) == true ? subject : nil
    return try Phase.capture.time { () throws(InputError) in
      let screen = try capture(window, root: root ?? window, rendersSafeArea: context.renderSafeArea ?? true)
      let named = (context.scrollViews ?? []).compactMap { try? scrollView($0) }
      return try addingContent(to: screen, of: window, root: root ?? window, except: separate + named)
    }
  }

  /// All that a scroll view could show. It takes the view out of the window, so capture the screen first.
  package func captureContent(of scrollView: UIScrollView) throws(InputError) -> Capture {
    let content = ScrollContent(scrollView)
    defer { content.window.tearDown() }
    try content.expand(checking: checkPicture)
    let whole = try capture(content.window, root: scrollView, rendersSafeArea: false)
    return try addingContent(to: whole, of: content.window, root: scrollView, except: [scrollView])
  }

  package func scrollView(_ wanted: Context.ScrollView) throws(InputError) -> UIScrollView {
    var (views, ids): ([UIView], [String]) = ([window], [])
    while let view = views.popLast() {
      views += view.subviews.reversed()
      guard let scrollView = view as? UIScrollView, let id = view.snapshotID ?? view.accessibilityIdentifier else {
        continue
      }
      if id == wanted.id || view.accessibilityIdentifier == wanted.id { return scrollView }
      ids.append(id)
    }
    throw .unknown("scroll view", wanted.id, among: ids, at: wanted.location)
  }

  package func end() {
    window.tearDown()
    installation = nil
    session.end()
  }

  /// Shows, resizes or hides the keyboard, with its notifications.
  package func show(_ keyboard: Context.Keyboard) {
    context.keyboard = keyboard
    showKeyboard()
  }

  private func addingContent(to screen: Capture, of window: UIWindow, root: UIView, except: [UIScrollView])
    throws(InputError) -> Capture
  {
    var content = OverflowingContent(in: window, except: except)
    if context.wholeContent == true { return try content.extend(screen, root: root, detail: detail) }
    var capture = screen
    if context.wholeContent == nil { capture.diagnostics += content.uncheckedDiagnostics }
    return capture
  }

  private func showKeyboard() {
    let height: Double =
      switch context.keyboard ?? .hidden {
      case .hidden: 0
      case .standard: session.environment.screen.keyboardHeight
      case .height(let height): height
      }
    if height != Double(window.keyboardHeight) { window.showKeyboard(height: CGFloat(height)) }
  }

  private func capture(_ window: UIWindow, root: UIView, rendersSafeArea: Bool) throws(InputError) -> Capture {
    let environment = session.environment
    let (size, safeArea) = (Rect(window.frame).size, Insets(window.deviceSafeAreaInsets))
    try checkPicture(of: size)
    let overlays = Overlays(
      size: size, appearance: environment.appearance, safeArea: rendersSafeArea ? safeArea : .zero,
      keyboardHeight: Double(window.keyboardHeight))
    let items = detail.hasPicture ? overlays.surrounding(window.screenItems()) : []
    AppearanceProxies.reportWhatWasNotApplied()
    let tree = try window.capturedTree(of: root, findingAmbiguity: detail.findsAmbiguity)
    if let failure = session.failure { throw failure }
    return Capture(
      displayList: DisplayList(size: size, scale: environment.screen.scale, items: items), tree: tree,
      diagnostics: session.diagnostics + LostCode.diagnostics(in: window), environment: environment, safeArea: safeArea,
      keyboardHeight: overlays.keyboardHeight, canvas: CanvasNotes.current.value)
  }

  private func checkPicture(of size: Size) throws(InputError) {
    let scale = session.environment.screen.scale
    guard size.width * scale >= 0.5, size.height * scale >= 0.5 else {
      throw InputError(
        "the size is \(size.width) x \(size.height) points, so there is nothing to draw; "
          + "give the view constraints that size it, or set the context's size")
    }
    let pixels = (size.width * scale).rounded(.up) * (size.height * scale).rounded(.up)
    guard pixels <= Double(Limit.pixels.maximum) else {
      throw Limit.pixels.error(measured: "the picture is \(size.width) x \(size.height) points, at scale \(scale)")
    }
  }
}
