import Foundation
import SnapModel

open class UISlider: UIControl {
  open var value: Float {
    get { storedValue }
    set { storedValue = newValue }
  }
  private var storedValue: Float = 0 {
    didSet { storedValue = storedValue.limited(from: minimumValue, to: maximumValue) }
  }

  open var minimumValue: Float {
    get { storedMinimumValue }
    set { storedMinimumValue = newValue }
  }
  private var storedMinimumValue: Float = 0 {
    didSet {
      if maximumValue < storedMinimumValue { maximumValue = storedMinimumValue }
      if value < storedMinimumValue { value = storedMinimumValue }
    }
  }

  open var maximumValue: Float {
    get { storedMaximumValue }
    set { storedMaximumValue = newValue }
  }
  private var storedMaximumValue: Float = 1 {
    didSet {
      if minimumValue > storedMaximumValue { minimumValue = storedMaximumValue }
      if value > storedMaximumValue { value = storedMaximumValue }
    }
  }

  open var isContinuous: Bool = true
  open var minimumValueImage: UIImage?
  open var maximumValueImage: UIImage?
  open var minimumTrackTintColor: UIColor?
  open var maximumTrackTintColor: UIColor?
  open var thumbTintColor: UIColor?
  var thumbImages: StateValues<UIImage> = StateValues()
  var minimumTrackImages: StateValues<UIImage> = StateValues()
  var maximumTrackImages: StateValues<UIImage> = StateValues()

  override func setUpBuiltInParts() { hugContent(along: .vertical) }

  open var currentThumbImage: UIImage? { thumbImage(for: state) }
  open var currentMinimumTrackImage: UIImage? { minimumTrackImage(for: state) }
  open var currentMaximumTrackImage: UIImage? { maximumTrackImage(for: state) }

  open func setValue(_ value: Float, animated: Bool) { self.value = value }
  open func setThumbImage(_ image: UIImage?, for state: State) { thumbImages[state] = image }
  open func setMinimumTrackImage(_ image: UIImage?, for state: State) { minimumTrackImages[state] = image }
  open func setMaximumTrackImage(_ image: UIImage?, for state: State) { maximumTrackImages[state] = image }
  open func thumbImage(for state: State) -> UIImage? { thumbImages.shown(in: state) }
  open func minimumTrackImage(for state: State) -> UIImage? { minimumTrackImages.shown(in: state) }
  open func maximumTrackImage(for state: State) -> UIImage? { maximumTrackImages.shown(in: state) }

  open func minimumValueImageRect(forBounds bounds: CGRect) -> CGRect {
    directed(bounds.slot(at: 2, size: minimumValueImage?.size ?? .zero))
  }

  open func maximumValueImageRect(forBounds bounds: CGRect) -> CGRect {
    let size = maximumValueImage?.size ?? .zero
    return directed(bounds.slot(at: bounds.width - 2 - size.width, size: size))
  }

  open func trackRect(forBounds bounds: CGRect) -> CGRect {
    let start = 2 + (minimumValueImage.map { $0.size.width + 12 } ?? 0)
    let end = bounds.width - 2 - (maximumValueImage.map { $0.size.width + 12 } ?? 0)
    return directed(bounds.slot(at: start, size: CGSize(width: max(end - start, 0), height: 4)))
  }

  open func thumbRect(forBounds bounds: CGRect, trackRect rect: CGRect, value: Float) -> CGRect {
    let size = currentThumbImage?.size ?? CGSize(width: 31, height: 31)
    let fraction = CGFloat(((value - minimumValue) / (maximumValue - minimumValue)).limited(from: 0, to: 1))
    let travel = (rect.width + 4 - size.width) * (isRightToLeft ? 1 - fraction : fraction)
    return onPixels(rect.slot(at: rect.minX - 2 + travel, size: size))
  }

  open override var intrinsicContentSize: CGSize { CGSize(width: UIView.noIntrinsicMetric, height: 30) }
  open override var alignmentRectInsets: UIEdgeInsets { UIEdgeInsets(top: 0, left: 2, bottom: 1, right: 2) }
  open override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: bounds.width, height: 31) }

  override class var elementName: String { "slider" }

  override func paintContent(into items: inout [DisplayItem]) {
    let (brush, track) = (Brush(self), trackRect(forBounds: bounds))
    let thumb = thumbRect(forBounds: bounds, trackRect: track, value: value)
    let (left, right) = track.divided(atDistance: thumb.midX - track.minX, from: .minXEdge)
    var parts = brush.fill(
      isRightToLeft ? left : right, with: currentMaximumTrackImage, or: maximumTrackTintColor ?? .systemFill, radius: 2)
    parts += brush.fill(
      isRightToLeft ? right : left, with: currentMinimumTrackImage, or: minimumTrackTintColor ?? tintColor, radius: 2)
    parts += brush.image(minimumValueImage, in: minimumValueImageRect(forBounds: bounds), tint: tintColor)
    parts += brush.image(maximumValueImage, in: maximumValueImageRect(forBounds: bounds), tint: tintColor)
    parts +=
      currentThumbImage.map { brush.image($0, in: thumb, tint: tintColor) }
      ?? brush.thumb(thumb.insetBy(dx: 2, dy: 2), thumbTintColor ?? .white)
    items += fadedIfDisabled(parts)
  }

  override func describe(in captured: inout CapturedView) {
    super.describe(in: &captured)
    captured.style.value = String(value)
  }
}
