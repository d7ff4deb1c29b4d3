/// Prepares text for the parser, which lacks what Apple added to its own copy: the inline-only modes, and `^[…](…)`.
///
/// The marks are Unicode's private characters, to which Markdown gives no meaning.
enum MarkdownSource {
  /// Around the text of a `^[…](…)`. They start and end with punctuation, which Markdown treats as it does brackets.
  static let spanStart: String = "\u{2E20}\u{10FF82}\u{2E20}"
  static let spanEnd: String = "\u{2E21}\u{10FF83}\u{2E21}"
  private static let lineStart: String = "\u{10FF80} "
  private static let lineEnd: String = " \u{10FF81}"
  /// Where ASCII's punctuation is moved to, so that it is not read as Markdown.
  private static let hiddenASCII: Range<UInt32> = 0x10_FF00..<0x10_FF80

  /// Makes the text one paragraph: no line that starts with a mark is blank or opens a block.
  static func withoutBlocks(_ text: String, preservesWhitespace: Bool) -> String {
    let lines = text.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" || $0 == "\r" }
    if preservesWhitespace {
      return lines.map { lineStart + $0 + ($0.last?.isWhitespace ?? true ? lineEnd : "") }.joined(separator: "\n")
    }
    let filled = lines.map { $0.drop { $0 == " " || $0 == "\t" } }.filter { !$0.isEmpty }
    return filled.map { lineStart + $0 }.joined(separator: "\n")
  }

  /// Leaves only the text of each `^[text](attributes)` outside code, and lists the attributes.
  static func withoutExtendedAttributes(_ text: String, marksSpans: Bool) -> (text: String, attributes: [String]) {
    guard text.contains("^[") else { return (text, []) }
    let pattern = /(?s)(`+).*?\1|\\.|\^\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\(((?:[^()]|\([^()]*\))*)\)/
    var attributes: [String] = []
    let plain = text.replacing(pattern) { match in
      guard let span = match.2, let list = match.3 else { return String(match.0) }
      attributes.append(String(list))
      return marksSpans ? spanStart + span + spanEnd : String(span)
    }
    return (plain, attributes)
  }

  /// Text that comes out of the parser as it is now, whatever it holds.
  static func verbatim(_ text: String) -> String {
    let scalars = text.unicodeScalars.map { scalar in
      let isMarkup = scalar.isASCII && (Character(scalar).isPunctuation || Character(scalar).isSymbol)
      return isMarkup ? Unicode.Scalar(hiddenASCII.lowerBound + scalar.value) ?? scalar : scalar
    }
    return String(String.UnicodeScalarView(scalars))
  }

  /// Takes the marks out of a piece of the parser's output.
  static func restored(_ text: String) -> String {
    // By scalars, since a combining character joins the space of a mark.
    var scalars: [Unicode.Scalar] = []
    var previous: Unicode.Scalar?
    for scalar in text.unicodeScalars {
      defer { previous = scalar }
      if scalar == lineStart.unicodeScalars.first { continue }
      if scalar == " ", previous == lineStart.unicodeScalars.first { continue }
      if scalar == lineEnd.unicodeScalars.last {
        if scalars.last == " " { scalars.removeLast() }
      } else {
        scalars.append(hiddenASCII.contains(scalar.value) ? Unicode.Scalar(UInt8(scalar.value & 0x7F)) : scalar)
      }
    }
    return String(String.UnicodeScalarView(scalars))
  }
}
