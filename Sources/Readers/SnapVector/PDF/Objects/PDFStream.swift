import SnapModel

/// A stream's bytes with its filters undone, as far as the first that only images have.
struct PDFStream {
  private(set) var bytes: [UInt8]
  /// Such as `DCTDecode`, which leaves a JPEG file in `bytes`.
  private(set) var imageFilter: String?

  /// The most that one byte can become. qpdf has no limit of its own, so it is given only what is sure to fit ours.
  private static let expansions: [String: Int] = [
    "ASCIIHexDecode": 1, "AHx": 1, "ASCII85Decode": 4, "A85": 4, "RunLengthDecode": 64, "RL": 64, "LZWDecode": 2600,
    "LZW": 2600,
  ]

  static func of(_ object: PDFObject) throws -> PDFStream {
    let file = object.file
    guard object.isStream, let reference = object.reference else {
      file.reading.omitDamage()
      return PDFStream(bytes: [])
    }
    if let known = file.decodedStreams[reference] { return known }
    guard !object["F"].exists else {
      file.reading.omit("what is in other files is left out")
      return PDFStream(bytes: [])
    }
    let stream = try decoding(file.storedBytes(of: reference), as: object)
    file.decodedStreams[reference] = stream
    return stream
  }

  static func decoding(_ stored: [UInt8], as dictionary: PDFObject) throws -> PDFStream {
    try dictionary.file.reading.spend(decompressed: stored.count)
    var stream = PDFStream(bytes: stored)
    let parameters = dictionary["DecodeParms"].list
    for (index, filter) in dictionary["Filter"].list.enumerated() where stream.imageFilter == nil {
      let given = index < parameters.count ? parameters[index] : PDFObject(nil, in: dictionary.file)
      try stream.undo(filter.name ?? "", parameters: given)
    }
    return stream
  }

  /// The parameters of a predictor in PDF's syntax. Throws if its rows would be absurdly long.
  static func predictor(_ parameter: (String) -> Int?) throws -> String {
    let keys = ["Predictor", "Columns", "Colors", "BitsPerComponent", "EarlyChange"]
    let entries = try keys.compactMap { key -> String? in
      guard let value = parameter(key) else { return nil }
      guard (0...(key == "Columns" ? 100_000 : 32)).contains(value) else {
        throw InputError("the PDF is damaged: a stream has \(value) for /\(key)")
      }
      return "/\(key) \(value)"
    }
    return "<<\(entries.joined(separator: " "))>>"
  }

  private mutating func undo(_ filter: String, parameters: PDFObject) throws {
    let (file, reading) = (parameters.file, parameters.file.reading)
    try reading.spend(steps: 10_000)
    let predictor = try Self.predictor { parameters[$0].integer }
    if filter == "FlateDecode" || filter == "Fl" {
      let inflated = try Inflation(bytes[...], reading)
      guard inflated.isWhole || !inflated.bytes.isEmpty || bytes.isEmpty else {
        throw InputError("the PDF is damaged: a stream cannot be decompressed")
      }
      if !inflated.isWhole, !bytes.isEmpty { reading.omitDamage() }
      let isPredicted = parameters["Predictor"].integer ?? 1 > 1
      bytes = isPredicted ? try file.decode(bytes, filter: "/FlateDecode", parameters: predictor) : inflated.bytes
    } else if let expansion = Self.expansions[filter] {
      try Reading.decompressed.check(reading.decompressedCount + bytes.count * expansion)
      bytes = try file.decode(bytes, filter: "/" + filter, parameters: filter.hasPrefix("LZW") ? predictor : "null")
      try reading.spend(decompressed: bytes.count)
    } else if filter != "Crypt" {
      imageFilter = filter
    }
  }
}
