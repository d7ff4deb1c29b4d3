import SnapImage

/// Writes PNGs in forms that the product never does, with none of its code.
struct HandmadePNG {
  enum Form: CaseIterable { case rgb, rgba, palette, interlaced, sixteenBit }

  var chunks: [(type: String, data: [UInt8])]

  init(_ bitmap: Bitmap, as form: Form = .rgba) {
    let palette = Set(bitmap.pixels).sorted()
    func channels(_ pixel: UInt32, _ count: Int) -> [UInt8] {
      (0..<count).map { UInt8(truncatingIfNeeded: pixel >> (8 * $0)) }
    }
    func samples(_ pixel: UInt32) -> [UInt8] {
      switch form {
      case .rgb, .interlaced: channels(pixel, 3)
      case .rgba: channels(pixel, 4)
      case .palette: [UInt8(palette.firstIndex(of: pixel) ?? 0)]
      case .sixteenBit: channels(pixel, 3).flatMap { [$0, $0] }
      }
    }
    let adam7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]
    var rows: [UInt8] = []
    for (left, top, across, down) in form == .interlaced ? adam7 : [(0, 0, 1, 1)] {
      for y in stride(from: top, to: bitmap.height, by: down) {
        rows += [0] + stride(from: left, to: bitmap.width, by: across).flatMap { samples(bitmap[$0, y]) }
      }
    }
    let colorType: UInt8 = form == .rgba ? 6 : form == .palette ? 3 : 2
    let format: [UInt8] = [form == .sixteenBit ? 16 : 8, colorType, 0, 0, form == .interlaced ? 1 : 0]
    chunks = [("IHDR", Self.word(bitmap.width) + Self.word(bitmap.height) + format)]
    if form == .palette { chunks.append(("PLTE", palette.flatMap { channels($0, 3) })) }
    chunks += [("IDAT", Self.stored(rows)), ("IEND", [])]
  }

  init(parsing bytes: [UInt8]) {
    chunks = []
    var rest = bytes.dropFirst(8)
    while !rest.isEmpty {
      let length = rest.prefix(4).reduce(0) { $0 << 8 | Int($1) }
      chunks.append(
        (String(decoding: rest.dropFirst(4).prefix(4), as: UTF8.self), Array(rest.dropFirst(8).prefix(length))))
      rest = rest.dropFirst(12 + length)
    }
  }

  subscript(type: String) -> [UInt8] { chunks.first { $0.type == type }?.data ?? [] }

  /// With this chunk in place of any of its type, else after the header.
  func setting(_ type: String, to data: [UInt8]) -> HandmadePNG {
    var copy = self
    if let index = chunks.firstIndex(where: { $0.type == type }) {
      copy.chunks[index].data = data
    } else {
      copy.chunks.insert((type, data), at: 1)
    }
    return copy
  }

  var bytes: [UInt8] {
    var bytes: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]
    for (type, data) in chunks {
      let body = Array(type.utf8) + data
      var crc = UInt32.max
      for byte in body {
        crc ^= UInt32(byte)
        for _ in 0..<8 { crc = crc >> 1 ^ (crc & 1) * 0xEDB8_8320 }
      }
      bytes += Self.word(data.count) + body + Self.word(Int(~crc))
    }
    return bytes
  }

  static func word(_ number: Int) -> [UInt8] {
    [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: number >> $0) }
  }

  /// A zlib stream of one uncompressed block, which holds up to 65,535 bytes.
  static func stored(_ data: [UInt8]) -> [UInt8] {
    var (low, high) = (1, 0)
    for byte in data {
      low = (low + Int(byte)) % 65_521
      high = (high + low) % 65_521
    }
    let length = Array(word(data.count).suffix(2).reversed())
    return [0x78, 1, 1] + length + length.map(~) + data + word(high << 16 | low)
  }
}
