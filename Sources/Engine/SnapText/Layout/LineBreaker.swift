/// Decides how much of one paragraph goes on a line.
struct LineBreaker {
  /// Absorbs the rounding of sums, so that text fits the width that it was measured at.
  static let slack: Double = 0.001

  let text: ShapedText
  let paragraph: Int
  let clusters: Range<Int>
  let style: ParagraphStyle
  /// The trailing edge of every line, from the leading edge of the box.
  let limit: Double

  init(text: ShapedText, paragraph: Int, width: Double) {
    self.text = text
    self.paragraph = paragraph
    clusters = text.paragraphs[paragraph].clusters
    style = text.text.spans[text.paragraphs[paragraph].span].style.paragraph
    limit = style.tailIndent > 0 ? min(style.tailIndent, width) : width + style.tailIndent
  }

  func indent(ofLineAt start: Int) -> Double {
    start == clusters.lowerBound && !text.paragraphs[paragraph].isContinuation
      ? style.firstLineIndent : style.headIndent
  }

  /// A tab's advance depends on `position`, its distance from the leading edge.
  func advance(of index: Int, at position: Double) -> Double {
    text.clusters[index].kind == .tab ? tabAdvance(of: index, at: position) : text.clusters[index].advance
  }

  private func tabAdvance(of index: Int, at position: Double) -> Double {
    guard let stop = style.tabStops.first(where: { $0.location > position + Self.slack }) else {
      let interval = style.tabInterval >= 1 ? style.tabInterval : 28
      return (((position + Self.slack) / interval).rounded(.down) + 1) * interval - position
    }
    let share: Double = stop.alignment == .right ? 1 : stop.alignment == .center ? 0.5 : 0
    let column = text.clusters[index + 1..<clusters.upperBound].prefix { share > 0 && $0.kind != .tab }
    return max(0, stop.location - position - share * column.reduce(0) { $0 + $1.advance })
  }

  func width(of range: Range<Int>, indent: Double) -> Double {
    var position = indent
    for index in range { position += advance(of: index, at: position) }
    return position - indent
  }

  /// The first cluster from `start` that crosses `edge`, or the paragraph's end. Blanks hang over the edge.
  func overflow(from start: Int, edge: Double) -> Int {
    var position = indent(ofLineAt: start)
    for index in start..<clusters.upperBound {
      position += advance(of: index, at: position)
      if position > edge + Self.slack, !text.clusters[index].isBlank { return index }
    }
    return clusters.upperBound
  }

  func line(_ range: Range<Int>) -> TextLine {
    let indent = indent(ofLineAt: range.lowerBound)
    return TextLine(paragraph: paragraph, head: range, indent: indent, width: width(of: range, indent: indent))
  }

  /// The rest of the paragraph, known to fit. Its trailing blanks count as far as there is room.
  func closingLine(from start: Int) -> TextLine {
    var line = line(start..<clusters.upperBound)
    line.width = min(line.width, max(limit - line.indent, 0))
    return line
  }

  func trimmingBlanks(_ range: Range<Int>) -> Range<Int> {
    range.lowerBound..<(range.last { !text.clusters[$0].isBlank }.map { $0 + 1 } ?? range.lowerBound)
  }

  func wrappedLine(from start: Int) -> (line: TextLine, next: Int, splitsWord: Bool) {
    let overflow = overflow(from: start, edge: limit)
    guard overflow < clusters.upperBound else { return (closingLine(from: start), overflow, false) }
    let byWords = style.lineBreakMode != .characters
    let opportunity = byWords ? lastBreak(after: start, upTo: overflow) : nil
    var next = opportunity.map { avoidingOrphan(breakingAt: $0, from: start) } ?? max(overflow, start + 1)
    while next < clusters.upperBound, text.clusters[next].kind == .space { next += 1 }
    var line = line(trimmingBlanks(start..<next))
    line.isWrapped = next < clusters.upperBound
    if opportunity != nil, let hyphen = hyphen(before: next) {
      line.mark = hyphen
      line.width += hyphen.text.totalAdvance
    }
    let room = max(limit - line.indent - line.width, 0)
    line.hangingWidth = min(width(of: line.head.upperBound..<next, indent: line.indent + line.width), room)
    return (line, next, byWords && opportunity == nil)
  }

  private func hyphen(before index: Int) -> TextLine.Mark? {
    guard text.clusters[index - 1].kind == .softHyphen else { return nil }
    let span = Int(text.clusters[index - 1].span)
    return TextLine.Mark(text: text.mark("-", inSpan: span), span: span)
  }

  private func lastBreak(after start: Int, upTo end: Int) -> Int? {
    let breaks = text.breaks
    var insideHangulWord: Int?
    for index in stride(from: end, to: start, by: -1) {
      let offset = Int(text.clusters[index].offset)
      guard breaks[offset] else { continue }
      if let hyphen = hyphen(before: index), overflow(from: start, edge: limit - hyphen.text.totalAdvance) < index {
        continue
      }
      let isHangul = style.keepsHangulWords && text.units.scalar(at: offset)?.isHangulSyllable == true
      guard isHangul, !text.clusters[index - 1].isBlank else { return index }
      insideHangulWord = insideHangulWord ?? index
    }
    return insideHangulWord
  }

  /// A label of two lines moves a word down rather than leave a short one alone on the second.
  private func avoidingOrphan(breakingAt index: Int, from start: Int) -> Int {
    let longestOrphan = 10
    let rest = trimmingBlanks(index..<clusters.upperBound)
    guard style.avoidsOrphans, start == clusters.lowerBound, rest.count <= longestOrphan,
      text.clusters[index - 1].isBlank, !text.clusters[rest].contains(where: \.isBlank),
      let earlier = lastBreak(after: start, upTo: index - 1),
      text.clusters[start..<earlier - 1].contains(where: \.isBlank),
      overflow(from: earlier, edge: limit) == clusters.upperBound
    else { return index }
    return earlier
  }
}
