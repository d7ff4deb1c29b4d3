import Foundation

/// The one spelling of JSON in what is stored and printed, so that equal values are equal bytes.
package enum StoredJSON {
  package static func encode(_ value: some Encodable, indented: Bool = false) -> [UInt8] {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes, indented ? .prettyPrinted : []]
    encoder.nonConformingFloatEncodingStrategy = .convertToString(
      positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
    // With that strategy, plain values cannot fail to encode.
    return (try? encoder.encode(value)).map(Array.init) ?? Array("null".utf8)
  }

  package static func decode<Value: Decodable>(_ bytes: some Sequence<UInt8>) -> Value? {
    let decoder = JSONDecoder()
    decoder.nonConformingFloatDecodingStrategy = .convertFromString(
      positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
    return try? decoder.decode(Value.self, from: Data(bytes))
  }
}
