import Foundation

private var figures: SystemLook.ConfiguredButton { SystemLook.current.configuredButton }

/// The geometry of a button with a configuration: a picture on any side of a title and subtitle.
@MainActor
struct ConfiguredButtonLayout {
  private let button: UIButton
  private let configuration: UIButton.Configuration
  private let picture: UIView?
  private let pictureSize: CGSize
  private let labels: [UILabel]
  private let isStacked: Bool
  private let indicatorWidth: CGFloat

  init(_ button: UIButton, _ configuration: UIButton.Configuration) {
    self.button = button
    self.configuration = configuration
    let parts = button.parts
    picture = parts.spinner ?? parts.glyph ?? (parts.shownImage == nil ? nil : parts.image)
    pictureSize = picture?.intrinsicContentSize ?? .zero
    labels = (parts.hasTitle ? [parts.title] : []) + (parts.hasSubtitle ? [parts.subtitle] : [])
    isStacked = !configuration.imagePlacement.isDisjoint(with: [.top, .bottom])
    indicatorWidth = parts.popUp == nil ? 0 : Glyph.popUp.size.width + figures.indicatorGap
  }

  func size(within width: CGFloat?) -> CGSize {
    let (content, insets) = (contentSize(text: textSize(within: width ?? 100_000)), configuration.contentInsets)
    return CGSize(width: content.width + sideRoom, height: content.height + insets.top + insets.bottom)
  }

  var widthBesideTitle: CGFloat { sideRoom + (isStacked ? 0 : pictureRoom) }

  func apply() {
    let (bounds, insets, parts) = (button.bounds, configuration.contentInsets, button.parts)
    let area = CGRect(
      x: insets.leading, y: insets.top, width: max(bounds.width - sideRoom, 0),
      height: max(bounds.height - insets.top - insets.bottom, 0))
    let text = textSize(within: bounds.width)
    let size = contentSize(text: text)
    let block = CGRect(
      x: alignment.start(of: size.width, in: area), y: button.contentVerticalAlignment.start(of: size.height, in: area),
      width: size.width, height: size.height)
    let pictureLeads = configuration.imagePlacement.isDisjoint(with: [.trailing, .bottom])
    let (near, far): (CGRectEdge, CGRectEdge) = isStacked ? (.minYEdge, .maxYEdge) : (.minXEdge, .maxXEdge)
    let pictureBox = (button.contentHorizontalAlignment == .fill && !isStacked ? area : block).divided(
      atDistance: pictureExtent, from: pictureLeads ? near : far
    ).slice
    if let picture { place(picture, at: pictureBox.centering(pictureSize)) }
    let textBox = block.divided(atDistance: isStacked ? text.height : text.width, from: pictureLeads ? far : near).slice
    placeLabels(in: textBox.centering(text))
    parts.popUp?.frame = button.directed(area.slot(at: block.maxX + figures.indicatorGap, size: Glyph.popUp.size))
    parts.customBackground?.frame = configuration.background.frame(in: bounds, of: button)
  }

  /// The alignment before mirroring.
  private var alignment: UIControl.ContentHorizontalAlignment {
    switch button.contentHorizontalAlignment {
    case .left where button.isRightToLeft: .right
    case .right where button.isRightToLeft: .left
    default: button.contentHorizontalAlignment
    }
  }

  private var sideRoom: CGFloat {
    configuration.contentInsets.leading + configuration.contentInsets.trailing + indicatorWidth
  }
  private var pictureExtent: CGFloat {
    picture == nil ? 0 : max(isStacked ? pictureSize.height : pictureSize.width, configuration.imageReservation)
  }
  private var pictureRoom: CGFloat {
    pictureExtent + (picture == nil || labels.isEmpty ? 0 : configuration.imagePadding)
  }

  private func textSize(within width: CGFloat) -> CGSize {
    // The allowance keeps a title on one line when rounding has taken a fraction of a pixel from the button.
    let sizes = labels.map { $0.naturalSize(within: width - widthBesideTitle + 0.01) }
    let height = sizes.reduce(sizes.count > 1 ? configuration.titlePadding : 0) { $0 + $1.height }
    return CGSize(width: sizes.map(\.width).max() ?? 0, height: height)
  }

  private func contentSize(text: CGSize) -> CGSize {
    isStacked
      ? CGSize(width: max(text.width, pictureSize.width), height: text.height + pictureRoom)
      : CGSize(width: text.width + pictureRoom, height: max(text.height, pictureSize.height))
  }

  private func place(_ part: UIView, at frame: CGRect) {
    button.parts.placement.place(part, at: button.directed(frame), in: button)
  }

  private func placeLabels(in box: CGRect) {
    let (leading, trailing): (NSTextAlignment, NSTextAlignment) =
      button.isRightToLeft ? (.right, .left) : (.left, .right)
    var y = box.minY
    for label in labels {
      switch configuration.titleAlignment {
      case .automatic where label.hasOwnAlignment: break
      case .automatic: label.textAlignment = isStacked ? .center : leading
      case .leading: label.textAlignment = leading
      case .center: label.textAlignment = .center
      case .trailing: label.textAlignment = trailing
      }
      let height = label.naturalSize(within: box.width).height
      place(label, at: CGRect(x: box.minX, y: y, width: box.width, height: height))
      y += height + configuration.titlePadding
    }
  }
}
