import SnapModel

extension InputError {
  /// Reads `FILE:LINE[:COLUMN]: MARKER MESSAGE`, as the compiler, XCTest and a trap each write it.
  init?(toolOutput line: String, marker: String) {
    guard let range = line.firstRange(of: ": \(marker) ") else { return nil }
    var parts = line[..<range.lowerBound].split(separator: ":", omittingEmptySubsequences: false)
    var numbers: [Int] = []
    while numbers.count < 2, parts.count > 1, let number = parts.last.flatMap({ Int($0) }) {
      numbers.insert(number, at: 0)
      parts.removeLast()
    }
    guard let lineNumber = numbers.first, parts.first?.first?.isWhitespace == false else { return nil }
    let file = parts.joined(separator: ":")
    let location = SourceLocation(file: file, line: lineNumber, column: numbers.dropFirst().first)
    self.init(String(line[range.upperBound...]), at: file == "<EXPR>" ? nil : location)
  }
}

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
