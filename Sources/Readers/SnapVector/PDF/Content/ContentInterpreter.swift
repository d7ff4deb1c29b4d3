import SnapModel

/// Runs one content stream: a page's, a form's, a pattern's or a glyph's.
final class ContentInterpreter {
  let page: PDFPage
  let resources: PDFObject
  let reading: Reading
  /// The transform that the stream started with.
  let base: Transform
  var state: GraphicsState
  var lexer: PDFLexer
  var operands: [PDFValue] = []
  /// In the coordinates of `state.transform`.
  var path: Path = Path()
  var subpathStart: Point = .zero
  var pendingClip: FillRule?
  var textPosition: (line: Transform, glyph: Transform) = (.identity, .identity)

  private var savedStates: [GraphicsState] = []
  private var items: [DisplayItem] = []
  /// Each open clip, with the items that came before it.
  private var clips: [(shape: Shape, earlier: [DisplayItem])] = []
  /// For each open run of marked content, whether it is hidden.
  private var marks: [Bool] = []

  private static let mostOperands: Int = 64

  private init(_ content: [UInt8], page: PDFPage, resources: PDFObject, state: GraphicsState) {
    (self.page, self.resources, self.state) = (page, resources, state)
    (reading, base, lexer) = (page.file.reading, state.transform, PDFLexer(content))
    self.state.clipCount = 0
  }

  static func run(_ content: [UInt8], on page: PDFPage, resources: PDFObject, state: GraphicsState) throws
    -> [DisplayItem]
  {
    try page.file.reading.spend(steps: 100 + content.count)
    return try page.file.reading.nested {
      try ContentInterpreter(content, page: page, resources: resources, state: state).run()
    }
  }

  private func run() throws -> [DisplayItem] {
    while let value = try lexer.next() {
      guard let word = value.word else {
        if operands.count == Self.mostOperands { operands.removeAll() }
        operands.append(value)
        try reading.spend(steps: 20 * lexer.valueCount)
        continue
      }
      try reading.spend(steps: 8)
      let isKnown =
        try buildPath(word) || paintPath(word) || structure(word) || setColor(word) || setStyle(word)
        || drawObject(word) || setText(word)
      if !isKnown { reading.omit("the operator \(word.quoted) is ignored") }
      operands.removeAll(keepingCapacity: true)
    }
    closeClips(downTo: 0)
    return items
  }

  func number(_ index: Int) -> Double {
    if index < operands.count, let number = operands[index].number { return number }
    reading.omitDamage()
    return 0
  }

  func point(_ index: Int) -> Point { Point(x: number(index), y: number(index + 1)) }

  func operand(_ index: Int) -> PDFObject {
    PDFObject(operands.indices.contains(index) ? operands[index] : nil, in: page.file)
  }

  /// The resource that an operand names.
  func resource(_ kind: String, operand index: Int = 0) -> PDFObject {
    let found = resources[kind][operand(index).name ?? ""]
    if !found.exists { reading.omitDamage() }
    return found
  }

  /// Adds one object, through the soft mask and the blend mode.
  func draw(_ object: [DisplayItem]) throws {
    guard !object.isEmpty, marks.last != true else { return }
    try reading.spend(nodes: object.count)
    let isPlain = state.softMask == nil && state.blendMode == .normal
    if !isPlain || state.fill.alpha < 1 || state.stroke.alpha < 1 { page.translucentCount += 1 }
    if isPlain {
      items += object
      return
    }
    var group = DisplayGroup(blendMode: state.blendMode, mask: state.softMask?.items, items: object)
    group.maskReading = state.softMask?.reading
    items.append(.group(group))
  }

  func clip(to shape: Shape) throws {
    try reading.descend()
    clips.append((shape, items))
    (items, state.clipCount) = ([], clips.count)
  }

  private func closeClips(downTo count: Int) {
    while clips.count > count, let shape = clips.last?.shape {
      let inside = items.clipped(to: shape)
      items = clips.removeLast().earlier
      items += inside
      reading.ascend()
    }
  }

  private func structure(_ word: String) throws -> Bool {
    switch word {
    case "q":
      savedStates.append(state)
      // Some tools leave a state unrestored for each shape, so this is not held to the limit on nesting.
      if savedStates.count > Limit.nesting.maximum { try reading.spend(nodes: 10) }
    case "Q":
      state = savedStates.popLast() ?? state
      closeClips(downTo: state.clipCount)
    case "cm": state.transform = matrix().then(state.transform)
    case "BMC", "BDC":
      let layer = resources["Properties"][operand(1).name ?? ""]
      marks.append(marks.last == true || operand(0).name == "OC" && page.hides(layer))
    case "EMC": _ = marks.popLast()
    case "MP", "DP", "BX", "EX", "ri", "i": break
    default: return false
    }
    return true
  }

  func matrix() -> Transform {
    Transform(a: number(0), b: number(1), c: number(2), d: number(3), tx: number(4), ty: number(5))
  }
}
