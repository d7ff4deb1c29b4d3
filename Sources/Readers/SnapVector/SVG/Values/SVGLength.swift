import SnapModel

/// A distance in user units, or a share of the viewport or of the font's size.
struct SVGLength {
  enum Axis { case across, down, diagonal }
  private enum Basis { case unit, viewport, font }

  private let value: Double
  private let basis: Basis

  /// CSS has 96 pixels to the inch.
  private static let units: [String: (factor: Double, basis: Basis)] = [
    "": (1, .unit), "px": (1, .unit), "pt": (4 / 3, .unit), "pc": (16, .unit), "in": (96, .unit),
    "cm": (96 / 2.54, .unit), "mm": (96 / 25.4, .unit), "q": (96 / 101.6, .unit), "rem": (16, .unit),
    "%": (0.01, .viewport), "em": (1, .font), "ex": (0.5, .font),
  ]

  init(_ value: Double) {
    (self.value, basis) = (value, .unit)
  }

  init?(_ text: String) {
    guard let lengths = Self.list(text), lengths.count == 1 else { return nil }
    self = lengths[0]
  }

  private init(value: Double, basis: Basis) {
    (self.value, self.basis) = (value, basis)
  }

  static func list(_ text: String) -> [SVGLength]? {
    var (scanner, lengths): (SVGScanner, [SVGLength]) = (SVGScanner(text), [])
    while !scanner.isAtEnd {
      guard let (value, name) = scanner.quantity(), let unit = units[name], lengths.count < 256 else { return nil }
      lengths.append(SVGLength(value: value * unit.factor, basis: unit.basis))
    }
    return lengths
  }

  var isPercentage: Bool { basis == .viewport }
  /// For an opacity or an offset, where `50%` is `0.5`.
  var share: Double { value.limited(to: 0...1) }

  func resolved(_ axis: Axis, viewport: Size, fontSize: Double) -> Double {
    switch (basis, axis) {
    case (.unit, _): value
    case (.font, _): value * fontSize
    case (.viewport, .across): value * viewport.width
    case (.viewport, .down): value * viewport.height
    case (.viewport, .diagonal): value * Point(x: viewport.width, y: viewport.height).length / 2.squareRoot()
    }
  }
}
