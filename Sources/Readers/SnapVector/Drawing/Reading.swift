import SnapModel

/// The reading of one file: what it has left out, and how much of each limit it has used.
///
/// A form, a pattern or a `use` counts each time that it is drawn, so a small file cannot ask for endless work.
final class Reading {
  static let decompressed: Limit = Limit(maximum: 256_000_000, name: "256 MB after decompression")
  private static let steps: Limit = Limit(maximum: 100_000_000, name: "100 MB of instructions after expansion")
  private static let pixels: Limit = Limit(maximum: 64_000_000, name: "64 megapixels of images a file")
  private static let mostOmissions: Int = 12

  private(set) var omissions: [String] = []
  private(set) var decompressedCount: Int = 0
  private var stepCount: Int = 0
  private var nodeCount: Int = 0
  private var pixelCount: Int = 0
  private var depth: Int = 0

  var byteCount: Int { 1000 + 100 * nodeCount + 4 * pixelCount }

  func omit(_ clause: String) {
    if omissions.count < Self.mostOmissions, !omissions.contains(clause) { omissions.append(clause) }
  }

  func omitDamage() { omit("damaged parts are left out") }

  /// A step is about the work of reading one byte.
  func spend(steps count: Int) throws {
    stepCount += count
    try Self.steps.check(stepCount)
  }

  /// Shapes, groups, segments and gradient stops.
  func spend(nodes count: Int) throws {
    nodeCount += count
    try Limit.nodes.check(nodeCount)
  }

  func spend(pixels count: Int) throws {
    pixelCount += count
    try Self.pixels.check(pixelCount)
  }

  func spend(decompressed count: Int) throws {
    decompressedCount += count
    try Self.decompressed.check(decompressedCount)
  }

  func descend() throws {
    depth += 1
    try Limit.nesting.check(depth)
    try spend(nodes: 1)
  }

  func ascend() { depth -= 1 }

  func nested<Value>(_ body: () throws -> Value) throws -> Value {
    try descend()
    defer { ascend() }
    return try body()
  }
}

extension StringProtocol {
  /// The file's own words, short enough for a message and on one line.
  var quoted: String {
    let shown = unicodeScalars.prefix(40).map { $0.properties.generalCategory == .control ? " " : String($0) }
    return "'" + shown.joined() + (unicodeScalars.count > 40 ? "…'" : "'")
  }
}
