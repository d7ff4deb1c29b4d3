/// A table of samples, interpolated along each of its inputs.
struct SampledFunction {
  private let samples: PackedSamples
  private let sizes: [Int]
  private let domain: [PDFFunction.Interval]
  private let encodings: [PDFFunction.Interval]
  private let decodings: [PDFFunction.Interval]
  private let reading: Reading

  private static let mostInputs: Int = 8

  init(_ object: PDFObject) throws {
    reading = object.file.reading
    sizes = object["Size"].elements.compactMap(\.integer)
    domain = object["Domain"].pairs
    encodings = object["Encode"].exists ? object["Encode"].pairs : sizes.map { (0, Double($0 - 1)) }
    decodings = object["Decode"].or(object["Range"]).pairs
    guard let samples = PackedSamples(try object.bytes(), bits: object["BitsPerSample"].integer ?? 0),
      (1...Self.mostInputs).contains(sizes.count), sizes.allSatisfy({ $0 > 0 }), domain.count == sizes.count,
      encodings.count == sizes.count, !decodings.isEmpty,
      sizes.reduce(Double(decodings.count), { $0 * Double($1) }) <= Double(samples.count)
    else { throw PDFFunction.damaged("a function's samples do not fit its size") }
    self.samples = samples
  }

  func evaluate(_ inputs: [Double]) throws -> [Double] {
    try reading.spend(steps: decodings.count << sizes.count)
    var corners: [(offset: Int, weight: Double)] = [(0, 1)]
    var stride = decodings.count
    for (axis, input) in zip(sizes.indices, inputs) {
      let place = PDFFunction.map(input, from: domain[axis], to: encodings[axis])
        .limited(to: 0...Double(sizes[axis] - 1))
      let (below, share) = (Int(place), place - place.rounded(.down))
      let lower = corners.map { ($0.offset + below * stride, $0.weight * (1 - share)) }
      let upper = corners.map { ($0.offset + (below + 1) * stride, $0.weight * share) }
      corners = share > 0 ? lower + upper : lower
      stride *= sizes[axis]
    }
    return decodings.indices.map { output in
      let sample = corners.reduce(0) { $0 + Double(samples[$1.offset + output]) * $1.weight }
      return PDFFunction.map(sample, from: (0, Double(samples.largest)), to: decodings[output])
    }
  }
}

/// Numbers of a fixed width, most significant bit first.
struct PackedSamples {
  let bytes: [UInt8]
  let bits: Int

  init?(_ bytes: [UInt8], bits: Int) {
    guard [1, 2, 4, 8, 12, 16, 24, 32].contains(bits) else { return nil }
    (self.bytes, self.bits) = (bytes, bits)
  }

  var count: Int { bytes.count * 8 / bits }
  var largest: Int { 1 << bits - 1 }

  subscript(index: Int) -> Int {
    if bits == 8 { return Int(bytes[index]) }
    let (start, end) = (index * bits, (index + 1) * bits)
    var word = 0
    for offset in start / 8..<(end + 7) / 8 { word = word << 8 | Int(bytes[offset]) }
    return word >> (-end & 7) & largest
  }
}
