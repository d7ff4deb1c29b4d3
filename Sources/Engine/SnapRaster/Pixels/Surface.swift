import SnapImage

/// Memory that only grows. Its contents are undefined until written.
final class Buffer<Element: BitwiseCopyable> {
  private(set) var start: UnsafeMutablePointer<Element>
  private(set) var capacity: Int

  /// Spans work on four pixels at a time, and may touch this many elements past their end.
  private static var slack: Int { 4 }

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
  let colors: Buffer<UInt32> = Buffer()
  let coverage: Buffer<UInt8> = Buffer()
  /// Nested groups each hold a surface, so together they can need far more memory than the picture.
  private(set) var isExhausted: Bool = false
  private var spareLayers: [Buffer<UInt32>] = []

  /// In pixels. The headroom is for the masks and blurs that are made while a surface is held.
  private static var largestUnchecked: Int { 1 << 16 }
  private static var leastHeadroom: Int { 1 << 24 }

  /// Lends a surface whose pixels are undefined. Once memory has run short it does nothing, until `reset`.
  func withSurface(_ box: PixelBox, _ body: (Surface) -> Void) {
    let buffer = spareLayers.popLast() ?? Buffer()
    let area = box.width * box.height
    if area > max(buffer.capacity, Self.largestUnchecked), !isExhausted {
      isExhausted = (try? ImageError.checkMemory(width: max(area, Self.leastHeadroom), height: 1)) == nil
    }
    if isExhausted { return }
    body(Surface(pixels: buffer.reserve(area), box: box))
    spareLayers.append(buffer)
  }

  func reset() {
    (spareLayers, isExhausted) = ([], false)
  }
}
