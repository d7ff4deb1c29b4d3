import SnapFiles
import SnapModel
import SnapStore

/// A package may depend on another release than the command's. It then does all that the hand-off asks, or refuses it.
extension Handoff {
  /// The value of the environment variable.
  var text: String {
    String(decoding: StoredJSON.encode(Envelope(self)), as: UTF8.self)
  }

  init(text: String) throws(InputError) {
    guard let envelope: Envelope = StoredJSON.decode(text.utf8) else {
      throw InputError("the command and this package use releases of tempura-snap that cannot work together")
    }
    self = envelope.handoff
  }
}

/// One JSON object: the hand-off's properties, the version, and each axis's values under its key.
private struct Envelope: Codable {
  private struct Key: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
  }

  private static let version: Key = Key(stringValue: "version")
  /// The first release passes over an axis that it lacks, but needs `version`. So when a later axis matters, this
  /// stands in its place, and holds the keys that the reader must know.
  private static let demands: Key = Key(stringValue: "demands")

  private struct Demands: Codable {
    var version: Int
    var axes: [String] = []
  }

  var handoff: Handoff

  init(_ handoff: Handoff) {
    self.handoff = handoff
  }

  init(from decoder: any Decoder) throws {
    handoff = try Handoff(from: decoder)
    let container = try decoder.container(keyedBy: Key.self)
    for axis in Axis.all {
      handoff.axes[axis] = try container.decodeIfPresent([String].self, forKey: Key(stringValue: axis.key))
    }
    let demands =
      try container.decodeIfPresent(Demands.self, forKey: Self.demands)
      ?? Demands(version: container.decode(Int.self, forKey: Self.version))
    let knowsValues = handoff.axes.allSatisfy { axis, values in values.allSatisfy(axis.has) }
    guard demands.version == RunRecord.currentVersion, demands.axes.allSatisfy(Matrix.keys.contains), knowsValues else {
      throw DecodingError.dataCorrupted(.init(codingPath: [], debugDescription: "from another release"))
    }
  }

  func encode(to encoder: any Encoder) throws {
    try handoff.encode(to: encoder)
    var container = encoder.container(keyedBy: Key.self)
    for (axis, values) in handoff.axes { try container.encode(values, forKey: Key(stringValue: axis.key)) }
    let later = Axis.all.filter { axis in
      !axis.isOriginal && handoff.axes[axis]?.contains { $0 != axis.defaultValue } == true
    }
    if later.isEmpty {
      try container.encode(RunRecord.currentVersion, forKey: Self.version)
    } else {
      try container.encode(Demands(version: RunRecord.currentVersion, axes: later.map(\.key)), forKey: Self.demands)
    }
  }
}
