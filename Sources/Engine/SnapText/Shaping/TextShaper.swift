import SnapModel

/// Splits text into paragraphs and runs, and turns each run into clusters.
struct TextShaper {
  private struct Run {
    var range: Range<Int>
    let setting: FaceSetting
    let span: Int
    var script: UInt32
  }

  let fonts: [Font]
  private(set) var clusters: [ShapedText.Cluster] = []
  private(set) var glyphs: [PositionedGlyph] = []
  private(set) var faces: [ShapedText.Face] = []
  private(set) var paragraphs: [ShapedText.Paragraph] = []
  private let units: [UInt16]
  private let spans: [StyledText.Span]
  private var chooser: FaceChooser
  private var levels: [UInt8]
  private var missing: [Unicode.Scalar] = []

  init(units: [UInt16], spans: [StyledText.Span], typesetter: Typesetter) {
    self.units = units
    self.spans = spans
    fonts = spans.map { typesetter.fonts.font(for: $0.style.font) }
    chooser = FaceChooser(typesetter: typesetter)
    levels = [UInt8](repeating: 0, count: units.count)
    clusters.reserveCapacity(units.count)
    glyphs.reserveCapacity(units.count)
  }

  var diagnostics: [Diagnostic] {
    var found: [Diagnostic] = []
    for font in fonts {
      if let diagnostic = font.diagnostic, !found.contains(diagnostic) { found.append(diagnostic) }
    }
    found += chooser.problems.map { Diagnostic(.missingFont, $0.description) }
    return found + missing.map { Diagnostic(.missingGlyph, "no font has \($0.notation); a box stands in") }
  }

  mutating func shapeParagraphs() {
    var (start, isContinuation) = (0, false)
    while true {
      let end = units[start...].firstIndex(where: Self.endsLine) ?? units.count
      let span = spanIndex(at: start)
      let direction = spans[span].style.paragraph.isRightToLeft
      let isRightToLeft = Bidi.resolve(
        start..<end, of: units, into: &levels, rightToLeft: direction ?? chooser.typesetter.isRightToLeft,
        isForced: direction != nil)
      let first = clusters.count
      shapeRuns(in: start..<end)
      paragraphs.append(
        ShapedText.Paragraph(
          clusters: first..<clusters.count, span: span, isRightToLeft: isRightToLeft, isContinuation: isContinuation))
      guard end < units.count else { return }
      isContinuation = units[end] == 0x2028
      start = end + (units[end...].starts(with: [0x0D, 0x0A]) ? 2 : 1)
    }
  }

  static func endsLine(_ unit: UInt16) -> Bool {
    (0x0A...0x0D).contains(unit) || unit == 0x85 || unit == 0x2028 || unit == 0x2029
  }

  private func spanIndex(at offset: Int) -> Int {
    var (low, high) = (0, spans.count - 1)
    while low < high {
      let middle = (low + high) / 2
      if spans[middle].end > offset { high = middle } else { low = middle + 1 }
    }
    return low
  }

  private mutating func shapeRuns(in range: Range<Int>) {
    if range.isEmpty { return }
    if spans.count == 1, shapeByPairs(range) { return }
    var run: Run?
    var offset = range.lowerBound
    while offset < range.upperBound, let scalar = units.scalar(at: offset) {
      let (end, span) = (offset + scalar.utf16Length, spanIndex(at: offset))
      defer { offset = end }
      let script = RunShaper.script(of: scalar)
      let continues = run.map { canContinue($0, at: offset, span: span, script: script) } ?? false
      if let current = run, continues, clings(scalar, at: offset, to: current.setting.face) {
        run?.range = current.range.lowerBound..<end
        continue
      }
      let isDrawn = !scalar.isControl && !scalar.isIgnorable && scalar != "\u{FFFC}"
      let setting = isDrawn ? chooser.setting(for: scalar, before: units.scalar(at: end), in: fonts[span]) : nil
      if let current = run, continues, current.setting.face === setting?.face {
        run?.range = current.range.lowerBound..<end
        if script != 0 { run?.script = script }
        continue
      }
      if let run { shape(run) }
      run = setting.map { Run(range: offset..<end, setting: $0, span: span, script: script) }
      if run == nil { appendUnshaped(scalar, at: offset, span: span, isMissing: isDrawn) }
    }
    if let run { shape(run) }
  }

  /// False, with nothing done, unless the text is simple enough for `PairShaper`.
  private mutating func shapeByPairs(_ range: Range<Int>) -> Bool {
    let style = spans[0].style
    guard let setting = fonts[0].setting, setting.isSystemStandIn, style.kernsPairs, !style.font.hasTabularDigits,
      range.allSatisfy({ PairShaper.slot(of: units[$0]) != nil && levels[$0] == 0 })
    else { return false }
    let shaped = setting.face.pairShaper.shape(range, of: units) { pair in
      RunShaper(locale: "en").shape(
        pair.indices, of: pair, setting: setting, script: 0, rightToLeft: false, style: style
      ).first
    }
    append(shaped, setting: setting, style: style)
    return true
  }

  private func canContinue(_ run: Run, at offset: Int, span: Int, script: UInt32) -> Bool {
    levels[offset] == levels[run.range.lowerBound] && (script == 0 || run.script == 0 || script == run.script)
      && (span == run.span || spans[span].style == spans[run.span].style)
  }

  /// Whether the character belongs with the one before it, and so in the same face.
  private func clings(_ scalar: Unicode.Scalar, at offset: Int, to face: FontFace) -> Bool {
    if scalar.isIgnorable { return scalar.value != 0xAD }
    return (scalar.isMark || units[offset - 1] == 0x200D) && face.has(scalar)
  }

  private mutating func appendUnshaped(_ scalar: Unicode.Scalar, at offset: Int, span: Int, isMissing: Bool) {
    let style = spans[span].style
    var cluster = cluster(at: offset, span: span)
    if isMissing {
      let mostReported = 8
      if missing.count < mostReported, !missing.contains(scalar) { missing.append(scalar) }
      cluster.face = faceIndex(of: MissingGlyph.source, size: style.font.size)
      cluster.advance = MissingGlyph.advance * style.font.size + style.tracking
      cluster.glyphCount = 1
      glyphs.append(PositionedGlyph(glyph: scalar.value, position: Point(x: 0, y: -style.baselineOffset)))
    } else if scalar == "\u{FFFC}", let box = style.attachment {
      cluster.kind = .attachment
      cluster.advance = box.width + style.tracking
    }
    clusters.append(cluster)
  }

  private func cluster(at offset: Int, span: Int) -> ShapedText.Cluster {
    let kind: ShapedText.Cluster.Kind =
      switch units[offset] {
      case 0x20, 0x2000...0x2006, 0x2008...0x200A, 0x3000:
        units.scalar(at: offset + 1)?.isMark == true ? .visible : .space
      case 0x09: .tab
      case 0xAD: .softHyphen
      default: .visible
      }
    return ShapedText.Cluster(
      advance: 0, offset: Int32(offset), firstGlyph: Int32(glyphs.count), glyphCount: 0, face: 0, span: Int32(span),
      level: levels[offset], kind: kind)
  }

  private mutating func faceIndex(of source: any GlyphSource, size: Double) -> Int32 {
    let recent = faces.indices.suffix(8).last { faces[$0].source === source && faces[$0].size == size }
    if recent == nil { faces.append(ShapedText.Face(source: source, size: size)) }
    return Int32(recent ?? faces.count - 1)
  }

  private mutating func shape(_ run: Run) {
    let (style, setting) = (spans[run.span].style, run.setting)
    let isRightToLeft = levels[run.range.lowerBound] & 1 == 1
    let shaped = RunShaper(locale: chooser.typesetter.locale).shape(
      run.range, of: units, setting: setting, script: run.script, rightToLeft: isRightToLeft, style: style)
    let firstCluster = clusters.count
    append(shaped, setting: setting, style: style)
    if isRightToLeft { clusters[firstCluster...].reverse() }
  }

  private mutating func append(_ shaped: [RunShaper.Glyph], setting: FaceSetting, style: SpanStyle) {
    let placer = GlyphPlacer(setting: setting, style: style)
    let face = faceIndex(of: setting.face, size: setting.size)
    var start = 0
    while start < shaped.count {
      let offset = shaped[start].offset
      var end = start + 1
      while end < shaped.count, shaped[end].offset == offset { end += 1 }
      var cluster = cluster(at: offset, span: spanIndex(at: offset))
      cluster.face = face
      cluster.advance = placer.place(start..<end, in: shaped, of: units.scalar(at: offset) ?? " ", into: &glyphs)
      cluster.glyphCount = cluster.kind == .space ? 0 : Int32(end - start)
      clusters.append(cluster)
      start = end
    }
  }
}
