import Foundation
import SnapFiles
import SnapModel

/// Standard output or standard error. Text passes through `visible`, so no name or label can steer the terminal.
struct Console: Sendable {
  enum Style: String, Sendable {
    case bold = "1"
    case dim = "2"
    case red = "1;31"
    case green = "1;32"
    case yellow = "1;33"
  }

  static let output: Console = Console(STDOUT_FILENO)
  static let errors: Console = Console(STDERR_FILENO)

  /// Why the first write that failed did, on either stream.
  static let failure: Locked<String?> = Locked(nil)

  let isTerminal: Bool
  let hasColor: Bool
  private let descriptor: Int32

  private init(_ descriptor: Int32) {
    self.descriptor = descriptor
    isTerminal = isatty(descriptor) == 1 && Self.variable("TERM") != "dumb"
    hasColor = isTerminal && Self.variable("NO_COLOR") == nil
  }

  /// Nil when it is unset or empty.
  static func variable(_ name: String) -> String? {
    getenv(name).map { String(cString: $0) }.flatMap { $0.isEmpty ? nil : $0 }
  }

  var size: (columns: Int, rows: Int) {
    var size = winsize()
    let isKnown = ioctl(descriptor, UInt(TIOCGWINSZ), &size) == 0 && size.ws_col > 0 && size.ws_row > 0
    return isKnown ? (Int(size.ws_col), Int(size.ws_row)) : (80, 24)
  }

  func line(_ text: String = "", style: Style? = nil) {
    control(styled(text, style) + "\n")
  }

  func line(_ heading: String, _ style: Style, _ text: String) {
    control(styled(heading, style) + " " + Self.visible(text) + "\n")
  }

  func lines(_ lines: [String]) {
    control(lines.map { Self.visible($0) + "\n" }.joined())
  }

  /// A compiler's output keeps its lines, each behind a bar so that none can pass for a command to a CI system.
  func error(_ error: InputError) {
    let parts = error.message.split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
    line("error:", .red, InputError(parts[0], at: error.location).description)
    lines(parts.dropFirst().map { "  | " + $0 })
  }

  func json(_ value: some Encodable) {
    let text = String(decoding: StoredJSON.encode(value), as: UTF8.self)
    control(Self.visible(text) { "\\u" + String(0x10000 + $0.value, radix: 16).dropFirst() } + "\n")
  }

  /// Writes as it is. Only for text of our own making.
  func control(_ text: String) {
    var rest = Array(text.utf8)[...]
    while !rest.isEmpty {
      let written = rest.withUnsafeBytes { write(descriptor, $0.baseAddress, $0.count) }
      if written < 0, errno != EAGAIN, errno != EINTR { return noteFailure(code: errno) }
      if written < 0 { usleep(1000) }
      rest = rest.dropFirst(max(written, 0))
    }
  }

  private func noteFailure(code: Int32) {
    let stream = descriptor == STDOUT_FILENO ? "standard output" : "standard error"
    Self.failure.withValue { $0 = $0 ?? "cannot write to \(stream): \(String(cString: strerror(code)))" }
  }

  private func styled(_ text: String, _ style: Style?) -> String {
    guard hasColor, let style else { return Self.visible(text) }
    return "\u{1B}[\(style.rawValue)m\(Self.visible(text))\u{1B}[0m"
  }

  /// Spells out control characters, marks that reorder text, and what GitHub Actions would take for a command.
  private static func visible(
    _ text: String, spelling spell: (Unicode.Scalar) -> String = { $0.escaped(asASCII: true) }
  )
    -> String
  {
    var shown = String.UnicodeScalarView()
    var isAtStart = true
    var previous: Unicode.Scalar = " "
    for scalar in text.unicodeScalars {
      let isCommand = isAtStart && scalar == ":" || previous == "#" && scalar == "["
      if scalar.steersDisplay {
        shown += spell(scalar).unicodeScalars
      } else if isCommand {
        shown += (scalar == ":" ? "\\u003a" : "\\u005b").unicodeScalars
      } else {
        shown.append(scalar)
      }
      isAtStart = isAtStart && scalar.properties.isWhitespace
      previous = scalar
    }
    return String(shown)
  }
}
