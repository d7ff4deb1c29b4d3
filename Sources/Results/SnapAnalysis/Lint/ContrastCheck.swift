import SnapImage
import SnapModel
import SnapStore

/// Compares each text's colour with the pixels behind it, which come from drawing the screen without its glyphs.
struct ContrastCheck {
  let screen: LintedScreen
  let minimum: Double

  private static let columns: Int = 15
  private static let rows: Int = 3
  /// Nobody ships text this faint, so in an unfinished view it means that the colours are still to be set.
  private static let invisible: Double = 1.25

  func faults(render: Linter.Rendering) throws(InputError) -> [Fault] {
    let texts = screen.shown.compactMap { index in area(of: index).map { (index, $0) } }
    if texts.isEmpty { return [] }
    var list = screen.displayList
    list.items = Self.withoutGlyphs(list.items)
    let paper = try render(list)
    var whole: Bitmap?
    var faults: [Fault] = []
    for (index, area) in texts {
      guard let (ink, background) = typicalColors(of: index, in: area, on: paper) else { continue }
      let ratio = Self.ratio(ink, background)
      guard ratio < minimum, !screen.isCovered(index, at: area), !hasStandIn(behind: index, at: area) else { continue }
      if ratio < Self.invisible, screen.isUnfinished(index) { continue }
      if screen.hasUnloadedClass(index) || screen.hasOutlet(index) && (ink.isMarker || background.isMarker) { continue }
      // The tree has one colour for a text, and attributed text may be drawn in others.
      if whole == nil { whole = try render(screen.displayList) }
      if let whole, isLegible(in: area, of: whole, over: paper, unlike: ink) { continue }
      let figures = "\(Wording.number((ratio * 100).rounded(.down) / 100)):1, under \(Wording.number(minimum)):1"
      let message = "\(Wording.color(ink)) on \(Wording.color(background)) has a contrast of \(figures)"
      faults.append(Fault(index: screen.tree.owner(of: index), message: message))
    }
    return faults
  }

  /// Nil for text that is faint on purpose or by UIKit's choice, and for text under the overlays.
  private func area(of index: Int) -> Rect? {
    let tree = screen.tree
    let view = tree[index]
    guard let ink = screen.ink(of: index), !screen.isInside(index, .disabled),
      !tree.lineage(index).contains(where: { tree[$0].accessibility.isDisabled }),
      !view.flags.contains(.systemPart) || tree[tree.owner(of: index)].role == .button,
      view.text?.string.contains(where: { $0.isLetter || $0.isNumber }) == true
    else { return nil }
    let isPlaceholder = view.text?.string == view.accessibilityLabel || view.style.textColor?.alpha != 1
    if view.role == .textField, isPlaceholder { return nil }
    if view.role == .text, screen.liesOnEmptyField(index) { return nil }
    var clear = screen.safeArea
    clear.bottom = max(clear.bottom, screen.keyboardHeight)
    return ink.intersection(screen.bounds.inset(by: clear))
  }

  /// Whether the text, or anything behind it, is drawn in colours that are not the app's.
  private func hasStandIn(behind index: Int, at area: Rect) -> Bool {
    let codes: [Diagnostic.Code] = [.missingColor, .missingImage, .standInImage]
    let ids = Set(screen.diagnostics.filter { codes.contains($0.code) }.compactMap(\.id))
    return screen.tree.views[...index].contains { view in
      (view.flags.contains(.standIn) || ids.contains(view.id)) && view.visibleFrame?.intersection(area) != nil
    }
  }

  /// At the sample with the median contrast, so that a border or a speck of a photograph decides nothing.
  private func typicalColors(of index: Int, in area: Rect, on paper: Bitmap) -> (Color, Color)? {
    guard let color = screen.tree[index].style.textColor, color.alpha > 0 else { return nil }
    let alpha = screen.tree.lineage(index).reduce(color.alpha) { $0 * screen.tree[$1].style.alpha }
    let samples = (0..<Self.columns * Self.rows).map { sample -> (ratio: Double, ink: Color, background: Color) in
      let x = area.x + area.width * (Double(sample % Self.columns) + 0.5) / Double(Self.columns)
      let y = area.y + area.height * (Double(sample / Self.columns) + 0.5) / Double(Self.rows)
      let background = Self.color(paper[pixel(x, of: paper.width), pixel(y, of: paper.height)])
      func mixed(_ channel: KeyPath<Color, Double>) -> Double {
        color[keyPath: channel] * alpha + background[keyPath: channel] * (1 - alpha)
      }
      let ink = Color(red: mixed(\.red), green: mixed(\.green), blue: mixed(\.blue))
      return (Self.ratio(ink, background), ink, background)
    }
    let median = samples.sorted { $0.ratio < $1.ratio }[samples.count / 2]
    return (median.ink, median.background)
  }

  /// Whether any glyph stands out enough in a colour that `ink` would not.
  private func isLegible(in area: Rect, of drawn: Bitmap, over paper: Bitmap, unlike ink: Color) -> Bool {
    var seen: Set<UInt64> = []
    for y in pixel(area.y, of: paper.height)...pixel(area.maxY, of: paper.height) {
      for x in pixel(area.x, of: paper.width)...pixel(area.maxX, of: paper.width) where drawn[x, y] != paper[x, y] {
        guard seen.insert(UInt64(drawn[x, y]) << 32 | UInt64(paper[x, y])).inserted else { continue }
        let background = Self.color(paper[x, y])
        let ratio = Self.ratio(Self.color(drawn[x, y]), background)
        if ratio >= minimum, ratio > Self.ratio(ink, background) * 1.1 { return true }
      }
    }
    return false
  }

  private func pixel(_ position: Double, of count: Int) -> Int {
    let scaled = position * screen.displayList.scale
    return scaled > 0 ? Int(min(scaled, Double(count - 1))) : 0
  }

  private static func withoutGlyphs(_ items: [DisplayItem]) -> [DisplayItem] {
    items.compactMap { item in
      if case .glyphs = item { return nil }
      guard case .group(var group) = item else { return item }
      group.items = withoutGlyphs(group.items)
      return .group(group)
    }
  }

  private static func color(_ pixel: UInt32) -> Color {
    Color(hex: pixel.byteSwapped >> 8)
  }

  /// WCAG 2's contrast ratio, from 1 to 21.
  private static func ratio(_ first: Color, _ second: Color) -> Double {
    let (one, other) = (luminance(first), luminance(second))
    return (max(one, other) + 0.05) / (min(one, other) + 0.05)
  }

  private static func luminance(_ color: Color) -> Double {
    func linear(_ value: Double) -> Double {
      value > 0.04045 ? Trigonometry.power((min(value, 1) + 0.055) / 1.055, 2.4) : max(value, 0) / 12.92
    }
    return 0.2126 * linear(color.red) + 0.7152 * linear(color.green) + 0.0722 * linear(color.blue)
  }
}
