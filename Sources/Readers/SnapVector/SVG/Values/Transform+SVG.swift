import SnapModel

extension Transform {
  /// From a list such as `translate(4 2) rotate(45)`, or CSS's form of it with units.
  init?(svg text: String) {
    self = .identity
    var scanner = SVGScanner(text == "none" ? "" : text)
    while !scanner.isAtEnd {
      let name = scanner.word()
      guard scanner.take("(") else { return nil }
      var values: [Double] = []
      while let (value, unit) = scanner.quantity() {
        guard let factor = Self.units[unit] else { return nil }
        values.append(value * factor)
      }
      guard scanner.take(")"), let step = Self.step(name, values) else { return nil }
      self = step.then(self)
    }
  }

  /// Fits a `viewBox` into a rectangle, as `preserveAspectRatio` says.
  init(fitting box: Rect, into target: Rect, aspect: String?) {
    let words = (aspect ?? "").split(whereSeparator: \.isWhitespace).filter { $0 != "defer" }
    let alignment = words.first ?? ""
    var (across, down) = (target.width / box.width, target.height / box.height)
    if alignment != "none" {
      across = words.last == "slice" ? max(across, down) : min(across, down)
      down = across
    }
    let left = alignment.hasPrefix("xMin") ? 0 : alignment.hasPrefix("xMax") ? 1 : 0.5
    let top = alignment.hasSuffix("YMin") ? 0 : alignment.hasSuffix("YMax") ? 1 : 0.5
    let x: Double = target.x + left * (target.width - box.width * across)
    let y: Double = target.y + top * (target.height - box.height * down)
    self.init(a: across, b: 0, c: 0, d: down, tx: x - box.x * across, ty: y - box.y * down)
  }

  private static let units: [String: Double] = ["": 1, "px": 1, "deg": 1, "rad": 180 / .pi, "grad": 0.9, "turn": 360]

  private static func step(_ name: String, _ values: [Double]) -> Transform? {
    func slope(_ degrees: Double) -> Double {
      let turn = Point(angle: degrees / 180 * .pi)
      return turn.y / turn.x
    }
    return switch (name, values.count) {
    case ("matrix", 6): Transform(values)
    case ("translate", 1), ("translateX", 1): .translation(x: values[0], y: 0)
    case ("translateY", 1): .translation(x: 0, y: values[0])
    case ("translate", 2): .translation(x: values[0], y: values[1])
    case ("scale", 1...2): .scale(x: values[0], y: values[values.count - 1])
    case ("scaleX", 1): .scale(x: values[0], y: 1)
    case ("scaleY", 1): .scale(x: 1, y: values[0])
    case ("rotate", 1): .rotation(degrees: values[0])
    case ("rotate", 3): Transform.rotation(degrees: values[0]).about(Point(x: values[1], y: values[2]))
    case ("skewX", 1): Transform(a: 1, b: 0, c: slope(values[0]), d: 1, tx: 0, ty: 0)
    case ("skewY", 1): Transform(a: 1, b: slope(values[0]), c: 0, d: 1, tx: 0, ty: 0)
    default: nil
    }
  }
}

extension Rect {
  /// Nil unless it has an area.
  init?(viewBox text: String?) {
    let numbers = SVGScanner.numbers(in: text ?? "")
    guard numbers.count == 4, numbers[2] > 0, numbers[3] > 0 else { return nil }
    self.init(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
  }
}
