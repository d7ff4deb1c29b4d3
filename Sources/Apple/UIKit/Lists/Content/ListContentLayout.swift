private var figures: SystemLook.Table { SystemLook.current.table }

/// Places an image and two labels, as the built-in cell styles and list content views do.
@MainActor struct ListContentLayout {
  enum Arrangement {
    /// The text takes the whole height.
    case filling
    case stacked
    /// The detail is at the trailing edge, and is cut short first.
    case sideBySide
    /// Side by side if both fit, else stacked.
    case adaptive
    /// A narrow caption, and the detail after it.
    case form
  }

  /// From left to right.
  struct Frames {
    var image: CGRect = .zero
    var text: CGRect = .zero
    var detail: CGRect = .zero
    /// With the margins.
    var neededHeight: CGFloat = 0
  }

  var arrangement: Arrangement
  var text: UILabel?
  var detail: UILabel?
  var margins: NSDirectionalEdgeInsets
  var imageSize: CGSize = .zero
  /// The width in which the image is centred.
  var imageSlot: CGFloat = 0
  var imagePadding: CGFloat = figures.imagePadding
  var horizontalPadding: CGFloat = figures.detailGapBeside
  var verticalPadding: CGFloat = figures.detailGapBelow
  /// Whether stacked labels are as wide as the space, rather than as their text.
  var stretchesLabels: Bool = false

  var textStart: CGFloat { margins.leading + (imageSlot > 0 ? imageSlot + imagePadding : 0) }

  func frames(in size: CGSize) -> Frames {
    let inner = CGRect(
      x: textStart, y: margins.top, width: max(size.width - textStart - margins.trailing, 0),
      height: size.height - margins.top - margins.bottom)
    var frames = labelFrames(in: inner)
    if arrangement == .filling { frames.text = CGRect(x: inner.minX, y: 0, width: inner.width, height: size.height) }
    frames.image = CGRect(x: margins.leading, y: 0, width: imageSlot, height: size.height).centering(imageSize)
    frames.neededHeight += margins.top + margins.bottom
    return frames
  }

  func apply(in container: UIView, imageView: UIImageView?) -> Frames {
    let frames = frames(in: container.bounds.size)
    imageView?.frame = container.directed(frames.image)
    text?.frame = container.directed(frames.text)
    detail?.frame = container.directed(frames.detail)
    return frames
  }

  private func labelFrames(in inner: CGRect) -> Frames {
    var textSize = text?.naturalSize(within: inner.width) ?? .zero
    var detailSize = detail?.naturalSize(within: inner.width) ?? .zero
    let fitsOneLine = textSize.width + horizontalPadding + detailSize.width <= inner.width
    // A margin of a negative height would turn the rectangle over, so the middle is worked out by hand.
    let middle = inner.origin.y + inner.size.height / 2
    var frames = Frames()
    if arrangement == .filling || arrangement == .stacked || (arrangement == .adaptive && !fitsOneLine) {
      let gap = textSize.height > 0 && detailSize.height > 0 ? verticalPadding : 0
      if stretchesLabels { (textSize.width, detailSize.width) = (inner.width, inner.width) }
      frames.neededHeight = textSize.height + gap + detailSize.height
      frames.text = CGRect(origin: CGPoint(x: inner.minX, y: middle - frames.neededHeight / 2), size: textSize)
      frames.detail = CGRect(origin: CGPoint(x: inner.minX, y: frames.text.maxY + gap), size: detailSize)
      return frames
    }
    if arrangement == .form {
      textSize = CGSize(
        width: figures.formCaptionWidth, height: text?.naturalSize(within: figures.formCaptionWidth).height ?? 0)
    }
    let room = inner.width - (textSize.width > 0 ? textSize.width + horizontalPadding : 0)
    if detailSize.width > room { detailSize = detail?.naturalSize(within: room) ?? .zero }
    let detailStart = arrangement == .form ? inner.maxX - room : inner.maxX - detailSize.width
    frames.text = CGRect(origin: CGPoint(x: inner.minX, y: middle - textSize.height / 2), size: textSize)
    frames.detail = CGRect(origin: CGPoint(x: detailStart, y: middle - detailSize.height / 2), size: detailSize)
    frames.neededHeight = max(textSize.height, detailSize.height)
    return frames
  }
}
