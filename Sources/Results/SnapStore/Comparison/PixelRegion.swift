/// A box around changed pixels.
package struct PixelRegion: Hashable, Sendable, Codable {
  package var x: Int
  package var y: Int
  package var width: Int
  package var height: Int

  package init(x: Int, y: Int, width: Int, height: Int) {
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  init(minX: Int, minY: Int, maxX: Int, maxY: Int) {
    self.init(x: minX, y: minY, width: maxX > minX ? maxX &- minX : 0, height: maxY > minY ? maxY &- minY : 0)
  }

  var maxX: Int { x &+ width }
  var maxY: Int { y &+ height }

  package func union(_ other: PixelRegion) -> PixelRegion {
    PixelRegion(minX: min(x, other.x), minY: min(y, other.y), maxX: max(maxX, other.maxX), maxY: max(maxY, other.maxY))
  }

  package func grown(by margin: Int) -> PixelRegion {
    PixelRegion(minX: x - margin, minY: y - margin, maxX: maxX + margin, maxY: maxY + margin)
  }

  package func intersection(_ other: PixelRegion) -> PixelRegion? {
    let shared = PixelRegion(
      minX: max(x, other.x), minY: max(y, other.y), maxX: min(maxX, other.maxX), maxY: min(maxY, other.maxY))
    return shared.width > 0 && shared.height > 0 ? shared : nil
  }
}
