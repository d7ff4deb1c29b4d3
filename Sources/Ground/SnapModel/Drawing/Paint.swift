package enum Paint: Sendable {
  case color(Color)
  case gradient(Gradient)
}

package struct Gradient: Sendable {
  package enum Geometry: Sendable {
    case linear(start: Point, end: Point)
    case radial(startCenter: Point, startRadius: Double, endCenter: Point, endRadius: Double)
    /// Sweeps clockwise around `center`, starting on the ray through `toward`.
    case conic(center: Point, toward: Point)
  }

  package struct Stop: Sendable {
    package var location: Double
    package var color: Color

    package init(location: Double, color: Color) {
      self.location = location
      self.color = color
    }
  }

  /// What an extended gradient shows beyond its ends.
  package enum Spread: Sendable { case pad, reflect, `repeat` }

  package var geometry: Geometry
  package var stops: [Stop]
  /// Maps the geometry into the coordinates of the shape that it paints.
  package var transform: Transform
  package var extendsBeforeStart: Bool
  package var extendsAfterEnd: Bool
  package var spread: Spread = .pad

  package init(
    _ geometry: Geometry, stops: [Stop], transform: Transform = .identity, extendsBeforeStart: Bool = true,
    extendsAfterEnd: Bool = true
  ) {
    self.geometry = geometry
    self.stops = stops
    self.transform = transform
    self.extendsBeforeStart = extendsBeforeStart
    self.extendsAfterEnd = extendsAfterEnd
  }
}

package struct StrokeStyle: Sendable {
  package enum Cap: Sendable { case butt, round, square }
  package enum Join: Sendable { case miter, round, bevel }

  package var width: Double
  package var cap: Cap
  package var join: Join
  package var miterLimit: Double
  package var dashes: [Double]
  package var dashPhase: Double

  package init(
    width: Double, cap: Cap = .butt, join: Join = .miter, miterLimit: Double = 10, dashes: [Double] = [],
    dashPhase: Double = 0
  ) {
    self.width = width
    self.cap = cap
    self.join = join
    self.miterLimit = miterLimit
    self.dashes = dashes
    self.dashPhase = dashPhase
  }
}

package struct Shadow: Sendable {
  package var color: Color
  package var offset: Size
  /// The Gaussian's standard deviation, which is a layer's `shadowRadius`.
  package var radius: Double

  package init(color: Color, offset: Size, radius: Double) {
    self.color = color
    self.offset = offset
    self.radius = radius
  }
}

/// Numbered as in Core Graphics.
package enum BlendMode: Int32, CaseIterable, Sendable {
  case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight, difference,
    exclusion
  case hue, saturation, color, luminosity
  case clear, copy, sourceIn, sourceOut, sourceAtop
  case destinationOver, destinationIn, destinationOut, destinationAtop, xor, plusDarker, plusLighter
}
