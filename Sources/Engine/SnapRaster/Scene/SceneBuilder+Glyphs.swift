import SnapModel

extension SceneBuilder {
  func add(_ run: GlyphRun, at place: Place, to list: inout OperationList) {
    let transform = Transform.translation(x: run.origin.x, y: run.origin.y).then(place.transform)
    let em = Size(width: run.size * transform.a, height: run.size * transform.d)
    let pixelsToTheEm = run.size * transform.meanScale
    guard run.size > 0, pixelsToTheEm.isFinite else { return }
    let isCached = transform.isUpright && max(abs(em.width), abs(em.height)) <= GlyphCache.largestEm
    let strike = isCached ? glyphs.strike(of: run.source, pixelsToTheEm: em) : nil
    // The widest glyphs, such as the Arabic basmala, reach about this many ems from their origin.
    let near = place.limit.expanded(by: Int((10 * pixelsToTheEm).onGrid))
    var stamps: [GlyphCache.Stamp] = []
    stamps.reserveCapacity(min(run.glyphs.count, 256))
    for glyph in run.glyphs {
      let origin = transform.apply(to: glyph.position)
      guard origin.x > Double(near.minX), origin.x < Double(near.maxX), origin.y > Double(near.minY),
        origin.y < Double(near.maxY)
      else { continue }
      if let strike, let stamp = glyphs.stamp(glyph.glyph, in: strike, x: origin.x, y: origin.y) {
        if !stamp.box.intersection(place.limit).isEmpty { stamps.append(stamp) }
        continue
      }
      var inEms = place
      inEms.transform = Transform(a: run.size, b: 0, c: 0, d: run.size, tx: glyph.position.x, ty: glyph.position.y)
        .then(transform)
      addArtwork(run.source.artwork(ofGlyph: glyph.glyph), color: run.color, at: inEms, to: &list)
    }
    list.append(GlyphFill(stamps, color: run.color.premultiplied, within: place.limit))
  }

  /// A colour bitmap keeps its own colours, and takes only the text's alpha.
  private func addArtwork(_ artwork: GlyphArtwork, color: Color, at place: Place, to list: inout OperationList) {
    switch artwork {
    case .outline(let path):
      add(.fill(.path(path, .nonZero), .color(color)), at: place, to: &list)
    case .bitmap(let texture, let rect):
      var picture = OperationList()
      add(.image(ImagePlacement(texture, in: rect)), at: place, to: &picture)
      list.append(PartialGroup(picture, opacity: UInt8(color.premultiplied >> 24)))
    }
  }
}
