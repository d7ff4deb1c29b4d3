import SnapModel

extension ContentInterpreter {
  /// A line of no width is the thinnest that a screen can show.
  private static let hairline: Double = 1 / 3

  func buildPath(_ word: String) throws -> Bool {
    switch word {
    case "c": path.addCubic(to: point(4), control1: point(0), control2: point(2))
    case "l": path.addLine(to: point(0))
    case "m":
      subpathStart = point(0)
      path.move(to: subpathStart)
    case "h": path.close()
    case "v": path.addCubic(to: point(2), control1: path.elements.last?.end ?? subpathStart, control2: point(0))
    case "y": path.addCubic(to: point(2), control1: point(0), control2: point(2))
    case "re":
      try reading.spend(nodes: 4)
      subpathStart = point(0)
      path.append(Path(rect: Rect(x: number(0), y: number(1), width: number(2), height: number(3))))
    default: return false
    }
    try reading.spend(nodes: 1)
    return true
  }

  func paintPath(_ word: String) throws -> Bool {
    let rule: FillRule = word.utf8.last == UInt8(ascii: "*") ? .evenOdd : .nonZero
    switch word {
    case "n": break
    case "f", "f*", "F": try draw(filled(rule))
    case "W", "W*":
      pendingClip = rule
      return true
    case "S", "s":
      if word == "s" { path.close() }
      try draw(stroked())
    case "B", "B*", "b", "b*":
      if word.hasPrefix("b") { path.close() }
      try draw(filled(rule) + stroked())
    default: return false
    }
    if let pendingClip, !path.isEmpty { try clip(to: shape(pendingClip)) }
    (path, pendingClip) = (Path(), nil)
    return true
  }

  private func shape(_ rule: FillRule) -> Shape { Shape(path.transformed(by: state.transform), rule) }

  private func filled(_ rule: FillRule) throws -> [DisplayItem] {
    path.isEmpty ? [] : try ink(of: state.fill)?.filling(shape(rule)) ?? []
  }

  private func stroked() throws -> [DisplayItem] {
    var style = state.line
    if style.width == 0 { style.width = Self.hairline / state.transform.largestScale }
    return path.isEmpty ? [] : try ink(of: state.stroke)?.stroking(path, style, pen: state.transform) ?? []
  }
}

extension Shape {
  /// An upright rectangle gets its own case, which clips for free when it lies between pixels.
  init(_ path: Path, _ rule: FillRule) {
    self = .path(path, rule)
    guard (4...6).contains(path.elements.count), case .move(let start) = path.elements[0] else { return }
    var corners = [start]
    for element in path.elements.dropFirst() where element != .close {
      guard case .line(let corner) = element else { return }
      corners.append(corner)
    }
    if corners.count == 5, corners[4] == start { corners.removeLast() }
    guard corners.count == 4, let box = Rect(enclosing: corners), Set(corners).count == 4,
      zip(corners, corners[1...] + [start]).allSatisfy({ ($0.x == $1.x) != ($0.y == $1.y) }),
      !path.elements.dropLast().contains(.close)
    else { return }
    self = .rect(box)
  }
}
