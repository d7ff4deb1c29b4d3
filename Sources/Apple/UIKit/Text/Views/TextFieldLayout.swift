import SnapModel
import SnapText

private var figures: SystemLook.TextField { SystemLook.current.textField }

/// The default places of a text field's parts. In a right-to-left interface the left view is on the right.
@MainActor struct TextFieldLayout {
  /// The side of roomy bounds, for learning how far a subclass insets the text.
  static let probeSide: CGFloat = 10_000

  private let field: UITextField
  private let bounds: CGRect

  init(_ field: UITextField, bounds: CGRect) {
    self.field = field
    self.bounds = bounds
  }

  private var inset: CGSize {
    switch field.borderStyle {
    case .none: .zero
    case .line: figures.lineInset
    case .bezel: figures.bezelInset
    case .roundedRect: figures.roundedInset
    }
  }

  var leftView: CGRect { place(Self.size(of: field.leftView), atStart: true) }
  var rightView: CGRect { place(Self.size(of: field.rightView), atStart: false) }

  var clearButton: CGRect {
    place(figures.clearButtonSize, atStart: false, margin: figures.clearButtonMargin)
  }

  var text: CGRect {
    var beside = field.shownLeftView == nil ? [] : [(rect: field.leftViewRect(forBounds: bounds), isAtStart: true)]
    if field.shownRightView != nil { beside.append((field.rightViewRect(forBounds: bounds), false)) }
    if field.showsClearButton { beside.append((field.clearButtonRect(forBounds: bounds), false)) }
    var (left, right) = (bounds.minX, bounds.maxX)
    for part in beside {
      if part.isAtStart == field.isRightToLeft { right = part.rect.minX } else { left = part.rect.maxX }
    }
    return CGRect(
      x: left + inset.width, y: bounds.minY + inset.height, width: max(right - left - 2 * inset.width, 0),
      height: max(bounds.height - 2 * inset.height, 0))
  }

  private func place(_ size: CGSize, atStart: Bool, margin: CGFloat = 0) -> CGRect {
    let x = atStart == field.isRightToLeft ? bounds.maxX - size.width - margin : bounds.minX + margin
    let y = (bounds.midY - size.height / 2).native.nearestPixel(at: field.pixelScale)
    return CGRect(origin: CGPoint(x: x, y: y), size: size)
  }

  private static func size(of view: UIView?) -> CGSize {
    guard let view else { return .zero }
    let fitted = view.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize)
    return fitted.width > 0 && fitted.height > 0 ? fitted : view.bounds.size
  }

  static func fittedSize(of field: UITextField) -> CGSize {
    let sizes = [field.content, field.hint].map { $0.layout(in: TextBox(maximumLines: 1)).size }
    let room = field.textRect(forBounds: CGRect(x: 0, y: 0, width: probeSide, height: probeSide))
    let sides = [field.shownLeftView, field.shownRightView].map { size(of: $0).height }
    let isRounded = field.borderStyle == .roundedRect
    let text = max(sizes[0].height, field.hint.isEmpty ? 0 : sizes[1].height).coveringPixels(at: field.pixelScale)
    let line = (text.native + figures.linePadding).coveringPixels(at: field.pixelScale)
    return CGSize(
      width: max(sizes[0].width, sizes[1].width).coveringPixels(at: 1) + probeSide - room.width
        + (isRounded ? figures.roundedExtraWidth : 0),
      height: max(line + probeSide - room.height, isRounded ? figures.roundedHeight : 0, sides[0], sides[1]))
  }
}
