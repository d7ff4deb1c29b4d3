import SnapModel

/// All that `q` saves and `Q` restores.
struct GraphicsState {
  /// What fills or strokes are painted with.
  struct Brush {
    var space: PDFColorSpace = .gray
    var color: Color = .black
    /// With the transform of the stream that chose it, which is what a pattern is placed by.
    var pattern: (object: PDFObject, base: Transform)?
    var alpha: Double = 1
  }

  struct Text {
    var font: PDFObject?
    var size: Double = 0
    var characterSpacing: Double = 0
    var wordSpacing: Double = 0
    var stretch: Double = 1
    var leading: Double = 0
    var rise: Double = 0
    var isInvisible: Bool = false
  }

  /// To the page's points.
  var transform: Transform
  var fill: Brush = Brush()
  var stroke: Brush = Brush()
  var line: StrokeStyle = StrokeStyle(width: 1)
  var blendMode: BlendMode = .normal
  var softMask: (items: [DisplayItem], reading: MaskReading?)?
  var text: Text = Text()
  /// In an uncoloured pattern or glyph, whose colour comes from outside.
  var ignoresColors: Bool = false
  /// How many clips the stream has open.
  var clipCount: Int = 0

  /// For content that is composited as one, so that these apply to the whole and not to its parts.
  var withoutTransparency: GraphicsState {
    var state = self
    (state.fill.alpha, state.stroke.alpha, state.blendMode, state.softMask) = (1, 1, .normal, nil)
    return state
  }
}
