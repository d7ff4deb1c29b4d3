/// A rectangle or a colour, stored as a plain array. `JSONEncoder` would make an encoder for each of a `[Double]`.
struct StoredNumbers: Hashable, Sendable, Codable {
  let values: [Double]

  init(_ values: [Double]) {
    self.values = values
  }

  init(from decoder: any Decoder) throws {
    values = try [Double](from: decoder)
  }

  func encode(to encoder: any Encoder) throws {
    var container = encoder.unkeyedContainer()
    for value in values { try container.encode(value) }
  }
}
