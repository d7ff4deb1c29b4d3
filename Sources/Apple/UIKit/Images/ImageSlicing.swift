import SnapModel

/// Caps that keep their size, around a middle that is stretched or tiled.
struct ImageSlicing {
  var caps: UIEdgeInsets
  var mode: UIImage.ResizingMode

  /// A stretch of the texture in pixels, and where it goes in points.
  private typealias Piece = (source: Double, sourceLength: Double, start: Double, length: Double)

  /// Past this, along one side, tiles are so small that the middle is stretched instead.
  private static let mostTiles: Double = 400

  func pieces(of image: ImagePlacement, scale: Double) -> [ImagePlacement] {
    let (box, texture) = (image.destination, image.texture)
    let columns = pieces(
      Double(texture.width), caps: (caps.left, caps.right), at: box.x, length: box.width, scale: scale)
    let rows = pieces(
      Double(texture.height), caps: (caps.top, caps.bottom), at: box.y, length: box.height, scale: scale)
    return rows.flatMap { row in
      columns.map { column in
        ImagePlacement(
          texture, in: Rect(x: column.start, y: row.start, width: column.length, height: row.length),
          source: Rect(x: column.source, y: row.source, width: column.sourceLength, height: row.sourceLength),
          tint: image.tint)
      }
    }
  }

  private func pieces(_ pixels: Double, caps: (CGFloat, CGFloat), at start: Double, length: Double, scale: Double)
    -> [Piece]
  {
    let first = min(max(0, caps.0.native * scale).rounded(), pixels - 1)
    let last = min(max(0, caps.1.native * scale).rounded(), pixels - 1 - first)
    let middle = pixels - first - last
    let pointsToThePixel = min(1 / scale, length / (first + last))
    let (before, after) = (first * pointsToThePixel, last * pointsToThePixel)
    let (room, tile) = (length - before - after, middle / scale)
    var pieces: [Piece] = [(0, first, start, before), (pixels - last, last, start + length - after, after)]
    if mode == .tile, tile > 1, room / tile <= Self.mostTiles {
      for offset in stride(from: 0, to: room, by: tile) {
        let shown = min(tile, room - offset)
        pieces.append((first, shown * scale, start + before + offset, shown))
      }
    } else {
      pieces.append((first, middle, start + before, room))
    }
    return pieces.filter { $0.length > 0 }
  }
}
