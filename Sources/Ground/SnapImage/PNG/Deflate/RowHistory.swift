/// The rows that deflate's window still holds, and where some of their pixels were last seen.
struct RowHistory: ~Copyable {
  /// A pixel's place.
  struct Place {
    var pixel: UnsafePointer<UInt32>?
    /// Among the bytes that the stream stands for.
    var offset: UInt32 = 0
    /// How many pixels its row has from here on.
    var remaining: UInt32 = 0
  }

  /// How many pixels may be read past the end of a row.
  static let slack: Int = 8
  private static let hashBits: Int = 12

  private let width: Int
  private let capacity: Int
  private let rows: UnsafeMutablePointer<UInt32>
  private var rowCount: Int = 0
  /// One table for sequences of three pixels, and after it one for single pixels.
  private let places: UnsafeMutablePointer<Place> = .allocate(capacity: 2 << hashBits)

  init(width: Int, rowBytes: Int) {
    (self.width, capacity) = (width, DeflateWriter.window / rowBytes + 2)
    rows = .allocate(capacity: capacity * width + Self.slack)
    rows.initialize(repeating: 0, count: capacity * width + Self.slack)
    places.initialize(repeating: Place(), count: 2 << Self.hashBits)
  }

  deinit {
    rows.deallocate()
    places.deallocate()
  }

  var lastRow: UnsafePointer<UInt32>? { rowCount > 0 ? UnsafePointer(rows + (rowCount - 1) % capacity * width) : nil }

  /// The copy stays where it is for as long as a match can reach it.
  mutating func keep(_ row: UnsafePointer<UInt32>) -> UnsafePointer<UInt32> {
    let copy = rows + rowCount % capacity * width
    copy.update(from: row, count: width)
    rowCount += 1
    return UnsafePointer(copy)
  }

  /// Notes the place, and returns the last that may have started with the same three pixels, and with the same one.
  @inline(__always)
  func exchange(_ place: Place, at pixel: UnsafePointer<UInt32>) -> (Place, Place) {
    let one = Self.mix(pixel[0])
    let three = place.remaining < 3 ? one : Self.mix(Self.mix(one &+ pixel[1]) &+ pixel[2])
    let (first, second) = (places + Self.slot(three), places + 1 << Self.hashBits + Self.slot(one))
    defer { (first.pointee, second.pointee) = (place, place) }
    return (first.pointee, second.pointee)
  }

  @inline(__always)
  private static func mix(_ value: UInt32) -> UInt32 { value &* 0x9E37_79B1 }

  @inline(__always)
  private static func slot(_ hash: UInt32) -> Int { Int(hash &>> UInt32(32 - hashBits)) }
}
