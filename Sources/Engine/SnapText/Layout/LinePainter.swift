import SnapModel

extension TextLayout {
  /// `paints` has an entry for each span. Lines far outside `visible` are skipped.
  package func draw(
    at placement: TextPlacement, paints: [TextPaint], visible: Rect? = nil, into items: inout [DisplayItem]
  ) {
    for line in lines {
      let (top, height) = (placement.origin.y + line.top, line.bottom - line.top)
      if let visible, top - height > visible.maxY || top + 2 * height < visible.y { continue }
      let (x, stretch) = alignment(of: line, in: placement)
      let painter = LinePainter(text: text, line: line, placement: placement)
      painter.draw(pieces(of: line, stretch: stretch), from: placement.origin.x + x, paints: paints, into: &items)
    }
  }
}

/// Turns one line into display items.
private struct LinePainter {
  typealias Pieces = ArraySlice<TextLayout.Piece>

  let text: ShapedText
  let line: TextLine
  let placement: TextPlacement

  private var baseline: Double { placement.snapped(placement.origin.y + line.baseline) }

  func draw(_ pieces: [TextLayout.Piece], from left: Double, paints: [TextPaint], into items: inout [DisplayItem]) {
    let firstItem = items.count
    var (start, x) = (0, left)
    while start < pieces.count {
      let span = pieces[start].cluster.span
      let end = pieces[start...].firstIndex { $0.cluster.span != span } ?? pieces.count
      let paint = paints[min(Int(span), paints.count - 1)]
      let width = pieces[start..<end].reduce(0) { $0 + $1.cluster.advance }
      if let background = paint.background {
        let box = Rect(
          minX: placement.snapped(x), minY: placement.snapped(placement.origin.y + line.top),
          maxX: placement.snapped(x + width), maxY: placement.snapped(placement.origin.y + line.bottom))
        items.insert(.fill(.rect(box), .color(background)), at: firstItem)
      }
      if let shadow = paint.shadow {
        var casting: [DisplayItem] = []
        drawSpan(pieces[start..<end], from: x, paint: paint, into: &casting)
        items.append(.group(DisplayGroup(shadow: shadow, items: casting)))
      } else {
        drawSpan(pieces[start..<end], from: x, paint: paint, into: &items)
      }
      (start, x) = (end, x + width)
    }
  }

  private func drawSpan(_ pieces: Pieces, from left: Double, paint: TextPaint, into items: inout [DisplayItem]) {
    let span = Int(pieces[pieces.startIndex].cluster.span)
    var (start, x) = (pieces.startIndex, left)
    while start < pieces.endIndex {
      let first = pieces[start]
      let owner = first.isMark ? line.mark?.text ?? text : text
      var glyphs: [PositionedGlyph] = []
      glyphs.reserveCapacity(pieces.endIndex - start)
      let origin = Point(x: x, y: baseline)
      while start < pieces.endIndex, pieces[start].isMark == first.isMark,
        pieces[start].cluster.face == first.cluster.face
      {
        let cluster = pieces[start].cluster
        for index in cluster.firstGlyph..<cluster.firstGlyph + cluster.glyphCount {
          var glyph = owner.glyphs[Int(index)]
          glyph.position.x += x - origin.x
          glyphs.append(glyph)
        }
        if cluster.kind == .attachment { drawAttachment(paint.attachment, span: span, at: x, into: &items) }
        (start, x) = (start + 1, x + cluster.advance)
      }
      guard !glyphs.isEmpty else { continue }
      let face = owner.faces[Int(first.cluster.face)]
      let run = GlyphRun(source: face.source, size: face.size, color: paint.color, origin: origin, glyphs: glyphs)
      drawGlyphs(run, paint: paint, into: &items)
    }
    guard paint.underline != nil || paint.strikethrough != nil else { return }
    let font = text.fonts[span]
    let y = baseline - text.text.spans[span].style.baselineOffset
    if let rule = paint.underline {
      drawRule(rule, under: pieces, from: left, y: y + font.spec.size * 0.13, size: font.spec.size, into: &items)
    }
    if let rule = paint.strikethrough {
      drawRule(rule, under: pieces, from: left, y: y - font.metrics.xHeight / 2, size: font.spec.size, into: &items)
    }
  }

  private func drawGlyphs(_ run: GlyphRun, paint: TextPaint, into items: inout [DisplayItem]) {
    let first = items.count
    items.append(.glyphs(run))
    if let outline = paint.outline { drawOutlines(of: run, color: outline.color, width: outline.width, into: &items) }
    guard paint.slant != 0 else { return }
    let shear = Transform(a: 1, b: 0, c: -paint.slant, d: 1, tx: paint.slant * run.origin.y, ty: 0)
    items[first...] = [.group(DisplayGroup(transform: shear, items: Array(items[first...])))]
  }

  private func drawAttachment(_ content: [DisplayItem], span: Int, at x: Double, into items: inout [DisplayItem]) {
    let style = text.text.spans[span].style
    guard let box = style.attachment else { return }
    let top = placement.snapped(baseline - box.maxY - style.baselineOffset)
    items.append(.group(DisplayGroup(transform: .translation(x: placement.snapped(x + box.x), y: top), items: content)))
  }

  private func drawOutlines(of run: GlyphRun, color: Color, width: Double, into items: inout [DisplayItem]) {
    for glyph in run.glyphs {
      guard case .outline(let path) = run.source.artwork(ofGlyph: glyph.glyph) else { continue }
      let transform = Transform(
        a: run.size, b: 0, c: 0, d: run.size, tx: run.origin.x + glyph.position.x, ty: run.origin.y + glyph.position.y)
      let stroke = DisplayItem.stroke(path, StrokeStyle(width: width, join: .round), .color(color))
      items.append(.group(DisplayGroup(transform: transform, items: [stroke])))
    }
  }

  private func drawRule(
    _ rule: TextPaint.Rule, under pieces: Pieces, from left: Double, y: Double, size: Double,
    into items: inout [DisplayItem]
  ) {
    let thickness = max(placement.snapped(size * (rule.isThick ? 0.12 : 0.06)), 1 / placement.scale)
    let stroke = StrokeStyle(width: thickness, dashes: rule.dashes.map { $0 * thickness })
    let middle = placement.snapped(y - thickness / 2) + thickness / 2
    var stretches: [(from: Double, to: Double)] = []
    var x = left
    for piece in pieces {
      let end = x + piece.cluster.advance
      defer { x = end }
      if rule.skipsBlanks, piece.cluster.isBlank { continue }
      if stretches.last?.to == x { stretches[stretches.count - 1].to = end } else { stretches.append((x, end)) }
    }
    for level in rule.isDouble ? [middle - thickness, middle + thickness] : [middle] {
      let elements = stretches.flatMap { stretch -> [Path.Element] in
        [.move(Point(x: stretch.from, y: level)), .line(Point(x: stretch.to, y: level))]
      }
      items.append(.stroke(Path(elements), stroke, .color(rule.color)))
    }
  }
}
