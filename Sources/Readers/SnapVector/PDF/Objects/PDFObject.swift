import SnapModel

/// A value whose references are followed as it is read. What is absent, or of another type, reads as nil or empty.
struct PDFObject {
  let value: PDFValue
  let file: PDFFile
  /// Nil for an object that is written inside another.
  let reference: PDFValue.Reference?
  let isStream: Bool

  init(_ value: PDFValue?, in file: PDFFile) {
    self.file = file
    if case .reference(let reference) = value {
      self.reference = reference
      (self.value, isStream) = file.object(reference)
    } else {
      (self.value, reference, isStream) = (value ?? .null, nil, false)
    }
  }

  /// The entry of a dictionary or a stream.
  subscript(key: String) -> PDFObject {
    guard case .dictionary(let entries) = value else { return PDFObject(nil, in: file) }
    return PDFObject(entries[key], in: file)
  }

  subscript(index: Int) -> PDFObject {
    guard case .array(let values) = value, values.indices.contains(index) else { return PDFObject(nil, in: file) }
    return PDFObject(values[index], in: file)
  }

  /// This object, or `other` if it is absent.
  func or(_ other: @autoclosure () -> PDFObject) -> PDFObject { exists ? self : other() }

  var exists: Bool { if case .null = value { false } else { true } }
  var isArray: Bool { if case .array = value { true } else { false } }
  var isTrue: Bool { value.word == "true" }
  var name: String? { value.name }
  var number: Double? { value.number }
  var integer: Int? { number.map { Int($0.limited(to: -1e9...1e9)) } }
  var transform: Transform { Transform(numbers) ?? .identity }

  /// Reading a long array over and over counts toward the limits, which the next operator checks.
  var elements: [PDFObject] {
    guard case .array(let values) = value else { return [] }
    guard (try? file.reading.spend(steps: 4 * values.count)) != nil else { return [] }
    return values.map { PDFObject($0, in: file) }
  }

  /// An array's elements, or a lone object as the only one.
  var list: [PDFObject] { isArray ? elements : exists ? [self] : [] }
  var numbers: [Double] { elements.compactMap(\.number) }

  var pairs: [(low: Double, high: Double)] {
    let numbers = numbers
    return stride(from: 1, to: numbers.count, by: 2).map { (numbers[$0 - 1], numbers[$0]) }
  }

  var rect: Rect? {
    let corners = pairs.map { Point(x: $0.low, y: $0.high) }
    return corners.count == 2 ? Rect(enclosing: corners) : nil
  }

  /// A string's bytes or a stream's.
  func bytes() throws -> [UInt8] {
    if case .string(let bytes) = value { return bytes }
    return try PDFStream.of(self).bytes
  }
}
