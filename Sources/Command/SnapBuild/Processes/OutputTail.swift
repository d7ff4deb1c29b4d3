/// The last lines that a program wrote, for when it fails without saying where.
struct OutputTail: CustomStringConvertible {
  private static let length: Int = 12
  private static let width: Int = 300
  private var lines: [Substring] = []

  mutating func append(_ line: String) {
    lines = lines.suffix(Self.length - 1) + [line.prefix(Self.width)]
  }

  var description: String { lines.map { "\n  \($0)" }.joined() }
}
