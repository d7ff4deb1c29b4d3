internal import CWideVectors

final class ColorFill: Operation {
  let box: PixelBox
  private let coverage: Coverage
  private let color: UInt32

  init(_ coverage: Coverage, color: UInt32, within limit: PixelBox) {
    (box, self.coverage, self.color) = (coverage.box.intersection(limit), coverage, color)
  }

  var hidesBackdrop: Bool {
    if case .box = coverage { color >= 0xFF00_0000 } else { false }
  }

  var evenRows: Range<Int> { coverage.evenRows.clamped(to: box.rows) }

  func mark(_ rows: inout RowPlan) { rows.markChanges(in: box, except: coverage.evenRows) }

  func draw(_ area: PixelBox, on surface: Surface, _ workspace: Workspace) {
    coverage.paint(color, in: area, on: surface, workspace)
  }
}

final class ShadedFill: Operation {
  let box: PixelBox
  private let coverage: Coverage
  private let shader: any Shader

  init(_ coverage: Coverage, shader: any Shader, within limit: PixelBox) {
    (box, self.coverage, self.shader) = (coverage.box.intersection(limit), coverage, shader)
  }

  func draw(_ area: PixelBox, on surface: Surface, _ workspace: Workspace) {
    let colors = Span(pixels: workspace.colors.reserve(area.width), count: area.width)
    let isWhole = if case .box = coverage { true } else { false }
    coverage.forEachRow(in: area, workspace) { y, levels in
      shader.shade(colors, x: area.minX, y: y)
      let target = Span(pixels: surface[area.minX, y], count: area.width)
      if isWhole { target.paint(colors.pixels) } else { target.paint(colors.pixels, coverage: levels) }
    }
  }
}

final class GlyphFill: Operation {
  let box: PixelBox
  private let stamps: [GlyphCache.Stamp]
  private let color: UInt32

  init(_ stamps: [GlyphCache.Stamp], color: UInt32, within limit: PixelBox) {
    (box, self.stamps, self.color) = (stamps.reduce(.empty) { $1.box.union($0) }.intersection(limit), stamps, color)
  }

  func draw(_ area: PixelBox, on surface: Surface, _ workspace: Workspace) {
    let (color, stride) = (color, surface.box.width)
    let isWide = workspace.usesWideVectors && color >= 0xFF00_0000
    for stamp in stamps {
      let (part, width) = (stamp.box.intersection(area), stamp.box.width)
      if part.isEmpty { continue }
      var levels = stamp.bytes + ((part.minY - stamp.box.minY) * width + part.minX - stamp.box.minX)
      var pixels = surface[part.minX, part.minY]
      if isWide {
        snap_mix_wide(pixels, stride, levels, width, part.width, part.height, color)
        continue
      }
      for _ in part.rows {
        Span(pixels: pixels, count: part.width).paint(color, coverage: levels)
        levels += width
        pixels += stride
      }
    }
  }
}
