import SnapImage
import SnapModel

/// The samples of an image or a mask, and the colours that they stand for.
struct PDFSamples {
  private let width: Int
  private let height: Int
  private let samples: PackedSamples
  /// In samples. Rows start on whole bytes, and a decoded JPEG has four samples a pixel.
  private let strides: (pixel: Int, row: Int)
  private let space: PDFColorSpace
  private let decodings: [PDFFunction.Interval]
  /// The samples that are see-through.
  private let keys: [PDFFunction.Interval]
  private let reading: Reading

  /// Nil, and reported, for an image that cannot be decoded.
  init?(_ object: PDFObject, stream: PDFStream, space: PDFColorSpace) throws {
    reading = object.file.reading
    let decodings = object["Decode"].pairs
    var (bytes, bits) = (stream.bytes, object["ImageMask"].isTrue ? 1 : object["BitsPerComponent"].integer ?? 8)
    switch stream.imageFilter {
    case nil:
      (width, height) = (object["Width"].integer ?? 0, object["Height"].integer ?? 0)
      guard width > 0, height > 0, [1, 2, 4, 8, 16].contains(bits) else { throw Self.misfit }
      try reading.spend(pixels: width * height)
      strides = (space.componentCount, (width * space.componentCount * bits + 7) / 8 * 8 / bits)
    case "DCTDecode", "DCT":
      try reading.spend(pixels: Bitmap.pixelCount(of: bytes))
      let decoded = try Bitmap(samplesOfJPEG: bytes)
      (width, height, bits, strides) = (decoded.width, decoded.height, 8, (4, 4 * decoded.width))
      bytes = decoded.pixels.withUnsafeBytes { Array($0) }
      guard space.componentCount <= 4 else { throw Self.misfit }
    case let filter?:
      reading.omit("images in the format \(filter.quoted) are left out")
      return nil
    }
    guard let samples = PackedSamples(bytes, bits: bits), samples.count >= strides.row * height else {
      throw Self.misfit
    }
    let usual = (0..<space.componentCount).map { space.interval(ofComponent: $0, largestSample: samples.largest) }
    (self.samples, self.space, keys) = (samples, space, object["Mask"].pairs)
    self.decodings = decodings.count == usual.count ? decodings : usual
  }

  private static let misfit: InputError = PDFFunction.damaged("an image's samples do not fit its size")

  func bitmap() throws -> Bitmap {
    var bitmap: Bitmap
    let isPlain = samples.bits == 8 && keys.isEmpty && decodings.allSatisfy { $0 == (0, 1) }
    switch space {
    case .rgb where isPlain, .displayP3 where isPlain:
      let bytes = samples.bytes
      bitmap = convert { UInt32(bytes[$0]) | UInt32(bytes[$0 + 1]) << 8 | UInt32(bytes[$0 + 2]) << 16 | 0xFF00_0000 }
      if case .displayP3 = space { bitmap.convertFromDisplayP3() }
    case _ where decodings.count == 1 && samples.bits <= 8:
      let palette = try (0...samples.largest).map { try pixel([$0]) }
      bitmap = convert { palette[samples[$0]] }
    default:
      var (last, lastPixel) = (Array(repeating: -1, count: decodings.count), UInt32(0))
      bitmap = try convert { start in
        if last.indices.allSatisfy({ last[$0] == samples[start + $0] }) { return lastPixel }
        for index in last.indices { last[index] = samples[start + index] }
        lastPixel = try pixel(last)
        return lastPixel
      }
    }
    return bitmap
  }

  /// `pixel` is given the index of each pixel's first sample.
  @inline(__always)
  private func convert(_ pixel: (Int) throws -> UInt32) rethrows -> Bitmap {
    var pixels: [UInt32] = []
    pixels.reserveCapacity(width * height)
    for y in 0..<height {
      for x in 0..<width { pixels.append(try pixel(y * strides.row + x * strides.pixel)) }
    }
    return Bitmap(width: width, height: height, pixels: pixels)
  }

  private func pixel(_ values: [Int]) throws -> UInt32 {
    try reading.spend(steps: 8)
    if keys.count == values.count, zip(values, keys).allSatisfy({ Double($0) >= $1.low && Double($0) <= $1.high }) {
      return 0
    }
    let components = zip(values, decodings).map {
      PDFFunction.map(Double($0), from: (0, Double(samples.largest)), to: $1)
    }
    let color = try space.color(components, reading)
    let (red, green, blue) = (UInt32(color.red.byte), UInt32(color.green.byte), UInt32(color.blue.byte))
    return red | green << 8 | blue << 16 | UInt32(color.alpha.byte) << 24
  }
}
