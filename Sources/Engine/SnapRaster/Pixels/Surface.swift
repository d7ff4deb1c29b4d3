internal import CWideVectors
import SnapImage
import SnapModel

/// Memory that only grows. Its contents are undefined until written.
final class Buffer<Element: BitwiseCopyable> {
  private(set) var start: UnsafeMutablePointer<Element>
  private(set) var capacity: Int

  /// Painting works on up to eight pixels at a time, and may touch this many elements past a span's end.
  private static var slack: Int { 8 }

  init(capacity: Int = 0) {
    self.capacity = capacity
    start = .allocate(capacity: capacity + Self.slack)
  }

  deinit { start.deallocate() }

  /// Discards the contents when it has to grow.
  func reserve(_ count: Int) -> UnsafeMutablePointer<Element> {
    if count > capacity {
      start.deallocate()
      (start, capacity) = (.allocate(capacity: count + Self.slack), count)
    }
    return start
  }
}

/// Premultiplied pixels for one box of the picture, in borrowed memory.
struct Surface {
  let pixels: UnsafeMutablePointer<UInt32>
  let box: PixelBox

  @inline(__always)
  subscript(x: Int, y: Int) -> UnsafeMutablePointer<UInt32> {
    pixels + ((y &- box.minY) &* (box.maxX &- box.minX) &+ (x &- box.minX))
  }

  func clear() { pixels.update(repeating: 0, count: box.width * box.height) }

  /// Takes this surface's whole box from a larger one.
  func copy(from source: Surface) {
    for y in box.rows { self[box.minX, y].update(from: source[box.minX, y], count: box.width) }
  }
}

/// The scratch memory of one renderer.
final class Workspace {
  let usesWideVectors: Bool
  let colors: Buffer<UInt32> = Buffer()
  let coverage: Buffer<UInt8> = Buffer()
  /// Why drawing has stopped. Nested groups each hold a surface, so they can need far more memory than the picture.
  private(set) var failure: InputError?
  private var spareLayers: [Buffer<UInt32>] = []
  private var sparePixels: Int = 0
  private var held: (layers: Int, pixels: Int) = (0, 0)
  private var picturePixels: Int = 0

  private static let layers: Limit = Limit(
    maximum: 80_000_000, name: "80 megapixels of layers inside one another, beyond twice the picture")

  /// In pixels. The headroom is for the masks and blurs that are made while a surface is held.
  private static var largestUnchecked: Int { 1 << 16 }
  private static var leastHeadroom: Int { 1 << 24 }
  private static var mostSparePixels: Int { 1 << 24 }

  init(allowsWideVectors: Bool) {
    usesWideVectors = allowsWideVectors && snap_has_wide_vectors()
  }

  func begin(picturePixels: Int) {
    (self.picturePixels, failure) = (picturePixels, nil)
  }

  /// Lends a surface whose pixels are undefined. After a failure it does nothing, until the next picture.
  func withSurface(_ box: PixelBox, _ body: (Surface) -> Void) {
    guard failure == nil else { return }
    let buffer = spareLayers.popLast() ?? Buffer()
    let area = box.width * box.height
    sparePixels -= buffer.capacity
    held = (held.layers + 1, held.pixels + area)
    defer { held = (held.layers - 1, held.pixels - area) }
    if area > Self.largestUnchecked { failure = shortage(adding: area, allocates: area > buffer.capacity) }
    guard failure == nil else { return }
    body(Surface(pixels: buffer.reserve(area), box: box))
    guard sparePixels + buffer.capacity <= Self.mostSparePixels else { return }
    spareLayers.append(buffer)
    sparePixels += buffer.capacity
  }

  private func shortage(adding area: Int, allocates: Bool) -> InputError? {
    if held.pixels > Self.layers.maximum + 2 * picturePixels {
      let measured = "the outer \(held.layers) shadows, masks and translucent groups take \(held.pixels / 1_000_000)"
      return Self.layers.error(measured: measured)
    }
    guard allocates, (try? ImageError.checkMemory(width: max(area, Self.leastHeadroom), height: 1)) == nil else {
      return nil
    }
    return InputError(ImageError.outOfMemory.description)
  }
}
