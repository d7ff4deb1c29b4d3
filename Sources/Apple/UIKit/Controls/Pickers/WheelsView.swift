import Foundation
import SnapModel

private var figures: SystemLook.Wheels { SystemLook.current.wheels }

/// One column of a picker.
@MainActor
struct Wheel {
  static var rowHeight: CGFloat { figures.rowHeight }

  var rowSize: CGSize
  var count: Int
  var selection: Int
  var wraps: Bool = false
  var makeRow: (Int) -> UIView

  static func label(_ title: String?, alignment: NSTextAlignment = .center) -> UILabel {
    let label = UILabel()
    label.show(title, font: figures.font.uiFont, color: .label)
    label.isHidden = false
    label.isSystemPart = true
    label.textAlignment = alignment
    return label
  }
}

/// Rows on drums, seen from the front, over the band that marks the selection.
final class WheelsView: UIView {
  static var size: CGSize { figures.size }

  /// By component and row.
  private(set) var rowViews: [[Int]: UIView] = [:]
  private var bandHeight: CGFloat = Wheel.rowHeight + figures.bandPadding

  func show(_ wheels: [Wheel]) {
    clipsToBounds = true
    for row in subviews { row.removeFromSuperview() }
    rowViews = [:]
    bandHeight = (wheels.map(\.rowSize.height).max() ?? Wheel.rowHeight) + figures.bandPadding
    var x = bounds.midX - wheels.reduce(0) { $0 + $1.rowSize.width } / 2
    for (component, wheel) in wheels.enumerated() {
      for step in -4...4 where wheel.count > 0 {
        let row = wheel.wraps ? (wheel.selection + step + 4 * wheel.count) % wheel.count : wheel.selection + step
        guard (0..<wheel.count).contains(row) else { continue }
        rowViews[[component, row]] = place(
          row, of: wheel, step: step, in: directed(bounds.slot(at: x, size: wheel.rowSize)))
      }
      x += wheel.rowSize.width
    }
  }

  override func paintContent(into items: inout [DisplayItem]) {
    let band = bounds.centering(CGSize(width: max(bounds.width - figures.sideClearance, 0), height: bandHeight))
    items.append(Brush(self).fill(onPixels(band), figures.bandFill, radius: figures.bandRadius))
  }

  private func place(_ row: Int, of wheel: Wheel, step: Int, in slot: CGRect) -> UIView? {
    let radius = max(bounds.height * figures.drumRadius, 1)
    let angle = CGFloat(step) * wheel.rowSize.height / radius
    guard abs(angle) < 1.5 else { return nil }
    // Short series for sine and cosine, so that no math library decides a pixel.
    let square = angle * angle
    let sine: CGFloat = angle * (1 - square / 6 * (1 - square / 20))
    let cosine: CGFloat = 1 - square / 2 * (1 - square / 12)
    let (holder, content) = (UIView(frame: onPixels(slot.offsetBy(dx: 0, dy: radius * sine))), wheel.makeRow(row))
    content.frame = content.frame.isEmpty ? holder.bounds : holder.bounds.centering(content.frame.size)
    holder.addSubview(content)
    if step != 0 {
      holder.transform = CGAffineTransform(scaleX: figures.unselectedScale, y: figures.unselectedScale * cosine)
      holder.alpha = figures.edgeAlpha + figures.facingAlpha * cosine
    }
    addParts(holder)
    return content
  }
}
