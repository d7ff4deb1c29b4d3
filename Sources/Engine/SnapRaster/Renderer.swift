import SnapImage
import SnapModel

/// Draws display lists. It keeps buffers and caches between pictures, so give each thread its own and reuse it.
///
/// A picture is drawn in bands small enough to stay in the processor's cache until they are hashed. Rows that no
/// operation can make differ from the one above are not drawn or hashed at all.
package final class Renderer {
  private let builder: SceneBuilder = SceneBuilder()
  private let workspace: Workspace
  private let bandHeight: Int
  /// Shared with the last bitmap returned, and so free to reuse once the caller lets go of that.
  private var pixels: [UInt32] = []

  /// The arguments change the speed, never a pixel.
  package init(bandHeight: Int = 8, allowsWideVectors: Bool = true) {
    self.bandHeight = bandHeight
    workspace = Workspace(allowsWideVectors: allowsWideVectors)
  }

  /// The picture's size in pixels. Throws if it has none, or too many.
  package static func pixelSize(of list: DisplayList) throws(InputError) -> (width: Int, height: Int) {
    let box = PixelBox(
      enclosing: Rect(x: 0, y: 0, width: list.size.width * list.scale, height: list.size.height * list.scale))
    guard !box.isEmpty, list.scale > 0 else {
      throw InputError("a picture of \(list.size.width) by \(list.size.height) points has no pixels")
    }
    guard box.width <= Limit.pixels.maximum / box.height else {
      throw Limit.pixels.error(measured: "the picture has \(box.width) by \(box.height) pixels")
    }
    return (box.width, box.height)
  }

  /// The same as `render(list).digest`, without ever holding the whole picture.
  package func digest(of list: DisplayList) throws(InputError) -> Digest {
    let (width, height) = try Self.pixelSize(of: list)
    var digester = PixelDigester(width: width, height: height)
    try draw(list, straightens: true) { digester.append(row: $0, times: $1) }
    return digester.digest
  }

  package func render(_ list: DisplayList) throws(InputError) -> Bitmap {
    let (width, height) = try Self.pixelSize(of: list)
    try collect(list, straightens: true)
    return Bitmap(width: width, height: height, pixels: pixels)
  }

  /// The same as encoding `render(list)`. Most screens are compressed band by band, and never held whole.
  package func encode(_ list: DisplayList) throws(InputError) -> (file: PNGFile, digest: Digest) {
    let (width, height) = try Self.pixelSize(of: list)
    try Self.checkMemory(width: width, height: height)
    var digester = PixelDigester(width: width, height: height)
    let encoder = PNGEncoder(width: width, height: height)
    try draw(list, straightens: true) { row, times in
      digester.append(row: row, times: times)
      encoder.append(row: row, times: times)
    }
    return (try encoder.finish { () throws(InputError) in try render(list) }, digester.digest)
  }

  package func texture(of list: DisplayList) throws(InputError) -> Texture {
    let (width, height) = try Self.pixelSize(of: list)
    try collect(list, straightens: false)
    return Texture(width: width, height: height, pixels: pixels)
  }

  private static func checkMemory(width: Int, height: Int) throws(InputError) {
    do {
      try ImageError.checkMemory(width: width, height: height)
    } catch {
      throw InputError(error.description)
    }
  }

  private func collect(_ list: DisplayList, straightens: Bool) throws(InputError) {
    let (width, height) = try Self.pixelSize(of: list)
    try Self.checkMemory(width: width, height: height)
    pixels.removeAll(keepingCapacity: true)
    pixels.reserveCapacity(width * height)
    try draw(list, straightens: straightens) { row, times in
      for _ in 0..<times { pixels.append(contentsOf: row) }
    }
  }

  /// Calls `body` with each distinct row, from the top, and the number of times it appears.
  private func draw(_ list: DisplayList, straightens: Bool, _ body: (UnsafeBufferPointer<UInt32>, Int) -> Void)
    throws(InputError)
  {
    let (width, height) = try Self.pixelSize(of: list)
    let operations = try builder.operations(of: list, in: PixelBox(width: width, height: height))
    var plan = RowPlan(height: height)
    operations.mark(&plan)
    workspace.begin(picturePixels: width * height)
    var top = 0
    while top < height {
      let (rows, repeats) = plan.band(from: top, tallest: bandHeight)
      workspace.withSurface(PixelBox(y: top, width: width, height: rows.count)) { band in
        let isOpaque = operations.drawAfresh(on: band, workspace)
        if straightens, !isOpaque {
          Bitmap.straighten(UnsafeMutableBufferPointer(start: band.pixels, count: width * rows.count))
        }
        for y in rows {
          body(UnsafeBufferPointer(start: band[0, y], count: width), y + 1 == rows.upperBound ? repeats + 1 : 1)
        }
      }
      if let failure = workspace.failure { throw failure }
      top = rows.upperBound + repeats
    }
  }
}
