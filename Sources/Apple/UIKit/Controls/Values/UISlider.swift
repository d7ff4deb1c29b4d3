import Foundation
import SnapModel

private var figures: SystemLook.Slider { SystemLook.current.slider }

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
    directed(bounds.slot(at: figures.sideInset, size: minimumValueImage?.size ?? .zero))
  }

  open func maximumValueImageRect(forBounds bounds: CGRect) -> CGRect {
    let size = maximumValueImage?.size ?? .zero
    return directed(bounds.slot(at: bounds.width - figures.sideInset - size.width, size: size))
  }

  open func trackRect(forBounds bounds: CGRect) -> CGRect {
    let start = figures.sideInset + (minimumValueImage.map { $0.size.width + figures.imageGap } ?? 0)
    let end = bounds.width - figures.sideInset - (maximumValueImage.map { $0.size.width + figures.imageGap } ?? 0)
    return directed(bounds.slot(at: start, size: CGSize(width: max(end - start, 0), height: figures.trackHeight)))
  }

  open func thumbRect(forBounds bounds: CGRect, trackRect rect: CGRect, value: Float) -> CGRect {
    let size = currentThumbImage?.size ?? figures.thumbSize
    let fraction = CGFloat(((value - minimumValue) / (maximumValue - minimumValue)).limited(from: 0, to: 1))
    let travel = (rect.width + 2 * figures.thumbInset - size.width) * (isRightToLeft ? 1 - fraction : fraction)
    return onPixels(rect.slot(at: rect.minX - figures.thumbInset + travel, size: size))
  }

  open override var intrinsicContentSize: CGSize {
    CGSize(
      width: UIView.noIntrinsicMetric,
      height: figures.height - figures.alignmentInsets.top - figures.alignmentInsets.bottom)
  }
  open override var alignmentRectInsets: UIEdgeInsets { figures.alignmentInsets }
  open override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: bounds.width, height: figures.height) }

  override class var elementName: String { "slider" }

  override func paintContent(into items: inout [DisplayItem]) {
    let (brush, track) = (Brush(self), trackRect(forBounds: bounds))
    let thumb = thumbRect(forBounds: bounds, trackRect: track, value: value)
    let (left, right) = track.divided(atDistance: thumb.midX - track.minX, from: .minXEdge)
    var parts = brush.fill(
      isRightToLeft ? left : right, with: currentMaximumTrackImage, or: maximumTrackTintColor ?? figures.trackColor,
      radius: figures.trackHeight / 2)
    parts += brush.fill(
      isRightToLeft ? right : left, with: currentMinimumTrackImage, or: minimumTrackTintColor ?? tintColor,
      radius: figures.trackHeight / 2)
    parts += brush.image(minimumValueImage, in: minimumValueImageRect(forBounds: bounds), tint: tintColor)
    parts += brush.image(maximumValueImage, in: maximumValueImageRect(forBounds: bounds), tint: tintColor)
    parts +=
      currentThumbImage.map { brush.image($0, in: thumb, tint: tintColor) }
      ?? brush.thumb(thumb.insetBy(dx: figures.thumbInset, dy: figures.thumbInset), thumbTintColor ?? .white)
    items += fadedIfDisabled(parts)
  }

  override func describe(in captured: inout CapturedView) {
    super.describe(in: &captured)
    captured.style.value = String(value)
  }
}
