import Foundation
import SnapModel

private var figures: SystemLook.ProgressView { SystemLook.current.progressView }

open class UIProgressView: UIView {
  public enum Style: Int, Sendable { case `default`, bar }

  open var progressViewStyle: Style = .default { didSet { invalidateIntrinsicContentSize() } }
  open var progress: Float {
    get { storedProgress }
    set { storedProgress = newValue }
  }
  private var storedProgress: Float = 0 { didSet { storedProgress = storedProgress.limited(from: 0, to: 1) } }
  open var progressTintColor: UIColor?
  open var trackTintColor: UIColor?
  open var progressImage: UIImage?
  open var trackImage: UIImage?
  open var observedProgress: Progress?

  override func setUpBuiltInParts() { hugContent(along: .vertical) }

  public convenience init(progressViewStyle style: Style) {
    self.init(frame: .zero)
    progressViewStyle = style
    frame.size = CGSize(width: figures.initialWidth, height: thickness)
  }

  open func setProgress(_ progress: Float, animated: Bool) { self.progress = progress }

  open override var intrinsicContentSize: CGSize { CGSize(width: UIView.noIntrinsicMetric, height: thickness) }
  open override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: bounds.width, height: thickness) }

  override class var elementName: String { "progressView" }

  override func paintContent(into items: inout [DisplayItem]) {
    let (brush, isBar) = (Brush(self), progressViewStyle == .bar)
    let radius: CGFloat = isBar ? 0 : min(bounds.height / 2, figures.radius)
    items += brush.fill(
      bounds, with: trackImage, or: trackTintColor ?? (isBar ? .clear : figures.trackColor), radius: radius)
    guard shownProgress > 0 else { return }
    let done = CGRect(x: 0, y: 0, width: max(bounds.width * CGFloat(shownProgress), 2 * radius), height: bounds.height)
    items += brush.fill(directed(done), with: progressImage, or: progressTintColor ?? tintColor, radius: radius)
  }

  override func describe(in captured: inout CapturedView) {
    super.describe(in: &captured)
    captured.style.value = String(shownProgress)
  }

  private var thickness: CGFloat { progressViewStyle == .bar ? figures.barHeight : figures.height }
  private var shownProgress: Float {
    observedProgress.map { Float($0.fractionCompleted).limited(from: 0, to: 1) } ?? progress
  }
}
