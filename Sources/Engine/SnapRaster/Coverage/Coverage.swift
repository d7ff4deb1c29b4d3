/// How much of each pixel a shape covers.
enum Coverage {
  case box(PixelBox)
  case mask(StretchedMask)
  case outline(Outline, PixelBox)

  var box: PixelBox {
    switch self {
    case .box(let box), .outline(_, let box): box
    case .mask(let stretched): stretched.box
    }
  }

  /// Rows that are all alike.
  var evenRows: Range<Int> {
    switch self {
    case .box(let box): box.rows
    case .mask(let stretched): stretched.middle.rows
    case .outline: 0..<0
    }
  }

  /// Calls `body` with the y and the coverage of each row of `area`, which must lie within `box`.
  func forEachRow(in area: PixelBox, _ workspace: Workspace, _ body: (Int, UnsafeMutablePointer<UInt8>) -> Void) {
    let row = workspace.coverage.reserve(area.width)
    switch self {
    case .outline(let outline, _):
      outline.scan(area, into: row) { body($0, row) }
    case .box:
      for y in area.rows {
        row.update(repeating: 255, count: area.width)
        body(y, row)
      }
    case .mask(let stretched):
      for y in area.rows {
        stretched.forEachPart(
          in: PixelBox(x: area.minX, y: y, width: area.width, height: 1),
          varying: { x, _, count, levels in (row + (x - area.minX)).update(from: levels, count: count) },
          even: { x, _, count, level in (row + (x - area.minX)).update(repeating: level, count: count) })
        body(y, row)
      }
    }
  }

  func paint(_ color: UInt32, in area: PixelBox, on surface: Surface, _ workspace: Workspace) {
    // Every even span has the same length. Copying one is faster than filling, as memcpy has the widest vectors.
    var filled: UnsafePointer<UInt32>?
    @inline(__always) func paintEvenly(x: Int, y: Int, count: Int, level: UInt8) {
      let span = Span(pixels: surface[x, y], count: count)
      guard level == 255, color >= 0xFF00_0000 else { return span.paint(color.scaled(by: level)) }
      if let filled { span.pixels.update(from: filled, count: count) } else { span.paint(color) }
      filled = filled ?? UnsafePointer(span.pixels)
    }
    switch self {
    case .box:
      for y in area.rows { paintEvenly(x: area.minX, y: y, count: area.width, level: 255) }
    case .mask(let stretched):
      stretched.forEachPart(
        in: area, varying: { Span(pixels: surface[$0, $1], count: $2).paintShape(color, coverage: $3) },
        even: paintEvenly)
    case .outline:
      forEachRow(in: area, workspace) {
        Span(pixels: surface[area.minX, $0], count: area.width).paintShape(color, coverage: $1)
      }
    }
  }
}

extension UInt32 {
  /// Each channel multiplied by a level out of 255.
  fileprivate func scaled(by level: UInt8) -> UInt32 {
    let bytes = SIMD4<UInt16>(truncatingIfNeeded: unsafeBitCast(self, to: SIMD4<UInt8>.self))
    let products: SIMD4<UInt16> = bytes &* UInt16(level) &+ 127
    return unsafeBitCast(SIMD4<UInt8>(truncatingIfNeeded: products / 255), to: UInt32.self)
  }
}
