import SnapImage
import SnapModel

/// Reads from a display list what each view painted, so that no view has to describe its own drawing.
package struct PaintSurvey {
  /// What one view paints, in its own coordinates.
  private struct Marks {
    var paint: CapturedPaint = CapturedPaint()
    var shapes: DigestBuilder = DigestBuilder()
    var count: Int = 0
  }

  /// Past this many, a colour or an image only joins the digest.
  private static let mostListed: Int = 16

  private let fontFile: (GlyphRun) -> String?
  private let captured: Set<PaintID>
  private var found: [PaintID: Marks] = [:]
  private var textureDigests: [ObjectIdentifier: String] = [:]

  /// The tree with each view's paint, and with only those strings that some view shows.
  package static func describing(
    _ tree: [CapturedView], from list: DisplayList, fontFile: @escaping (GlyphRun) -> String?
  ) -> [CapturedView] {
    if tree.isEmpty { return tree }
    var survey = PaintSurvey(fontFile: fontFile, captured: Set(tree.flatMap(\.paintOwnership.all)))
    var unowned = Marks()
    survey.read(list.items, into: &unowned)
    var tree = tree
    for index in tree.indices { tree[index].paint = survey.paint(of: tree[index]) }
    var resources = NamedResources(joining: tree[0].resources)
    let shown = tree.compactMap(\.text?.string).joined(separator: "\n").lowercased()
    resources.strings = resources.strings.filter { StringFormat($0.value).appears(inLowercased: shown) }
    tree[0].resources = [resources]
    return tree
  }

  private init(fontFile: @escaping (GlyphRun) -> String?, captured: Set<PaintID>) {
    self.fontFile = fontFile
    self.captured = captured
  }

  private func paint(of view: CapturedView) -> CapturedPaint {
    let parts = view.paintOwnership.all.compactMap { found[$0] }.filter { $0.count > 0 }
    var (paint, shapes) = (CapturedPaint(), DigestBuilder())
    let style = view.style
    let stated: [(CapturedPaint.Use, Color?)] = [
      (.fill, style.backgroundColor), (.text, style.textColor), (.tint, style.textColor), (.line, style.borderColor),
    ]
    for part in parts {
      paint.inks += part.paint.inks.filter { ink in !stated.contains { $0 == (ink.use, ink.color) } }
      paint.images += part.paint.images
      paint.shadow = paint.shadow ?? part.paint.shadow
      paint.fonts.formUnion(part.paint.fonts)
      shapes.append(part.shapes.digest)
    }
    paint.shapes = parts.isEmpty ? nil : String(shapes.digest.description.prefix(6))
    return paint
  }

  // MARK: Items

  private mutating func read(_ items: [DisplayItem], into marks: inout Marks) {
    for item in items {
      if case .group(let group) = item { read(group, into: &marks) } else { readLeaf(item, into: &marks) }
    }
  }

  private mutating func read(_ group: DisplayGroup, into marks: inout Marks) {
    switch group.origin {
    case .view(let id) where captured.contains(id):
      var own = Marks()
      // Where it is placed is its frame's to tell.
      var placed = group
      (placed.transform.tx, placed.transform.ty) = (0, 0)
      readContents(of: placed, into: &own)
      // A view that is both on the screen and in the content below it may be cut short in one of them.
      if own.count > found[id]?.count ?? -1 { found[id] = own }
    case .image(let name, let file, let colors):
      var image = Marks()
      readContents(of: group, isArtworkKnown: file != nil, into: &image)
      let contents = file.map { Self.short(Digest(of: $0)) } ?? image.paint.images.first?.contents
      if let contents {
        marks.paint.images = Self.adding(.init(name: name, contents: contents), to: marks.paint.images)
      }
      for ink in image.paint.inks + colors.map({ .init(.tint, $0) }) { Self.add(ink.use, ink.color, to: &marks) }
      marks.shapes.append(image.shapes.digest)
      marks.count += 1
    case .view, nil:
      // A view that is not in the tree, such as a mask, is a part of the one that draws it.
      readContents(of: group, into: &marks)
    }
  }

  private mutating func readContents(of group: DisplayGroup, isArtworkKnown: Bool = false, into marks: inout Marks) {
    let before = marks.count
    for item in group.items {
      if isArtworkKnown, case .image(let placement) = item {
        Self.add(placement, to: &marks)
      } else {
        read([item], into: &marks)
      }
    }
    if let mask = group.mask { read(mask, into: &marks) }
    if let shadow = group.shadow { Self.add(shadow, to: &marks) }
    let transform = group.transform
    let isUpright = (transform.a, transform.b, transform.c, transform.d) == (1, 0, 0, 1)
    let hasEffect = group.clip != nil || group.filter != nil || group.blendMode != .normal || group.opacity != 1
    guard marks.count > before || hasEffect || !isUpright else { return }
    marks.shapes.append(transform)
    marks.shapes.append(numbers: [group.opacity, Double(group.blendMode.rawValue)])
    if let clip = group.clip { marks.shapes.append(clip) }
    if let filter = group.filter { marks.shapes.append(filter) }
    marks.count += 1
  }

  private mutating func readLeaf(_ item: DisplayItem, into marks: inout Marks) {
    marks.count += 1
    switch item {
    case .fill(let shape, let paint):
      marks.shapes.append(shape)
      Self.add(paint, as: .fill, to: &marks)
    case .stroke(let path, let style, let paint):
      marks.shapes.append(path)
      marks.shapes.append(style)
      Self.add(paint, as: .line, to: &marks)
    case .border(let outline, let width, let color):
      marks.shapes.append(Shape.roundedRect(outline))
      marks.shapes.append(numbers: [width])
      Self.add(.line, color, to: &marks)
    case .glyphs(let run):
      let file = fontFile(run) ?? ""
      marks.paint.fonts.insert(file)
      marks.shapes.append(file)
      marks.shapes.append(run)
      Self.add(.text, run.color, to: &marks)
    case .image(let placement):
      let image = CapturedPaint.Image(name: nil, contents: digest(of: placement.texture))
      marks.paint.images = Self.adding(image, to: marks.paint.images)
      Self.add(placement, to: &marks)
    case .shadow(let shape, let shadow):
      marks.shapes.append(shape)
      Self.add(shadow, to: &marks)
    case .backdropBlur(let shape, let radius, let saturation):
      marks.shapes.append(shape)
      marks.shapes.append(numbers: [radius, saturation])
    case .group: break
    }
  }

  private mutating func digest(of texture: Texture) -> String {
    if let known = textureDigests[ObjectIdentifier(texture)] { return known }
    var builder = DigestBuilder()
    builder.append(texture.width)
    builder.append(texture.pixels.withUnsafeBytes { Digest(of: $0) })
    textureDigests[ObjectIdentifier(texture)] = Self.short(builder.digest)
    return Self.short(builder.digest)
  }

  // MARK: Colours

  private static func add(_ placement: ImagePlacement, to marks: inout Marks) {
    marks.count += 1
    marks.shapes.append(Shape.rect(placement.destination))
    if let source = placement.source { marks.shapes.append(Shape.rect(source)) }
    if let tint = placement.tint { add(.tint, tint, to: &marks) }
  }

  private static func add(_ shadow: Shadow, to marks: inout Marks) {
    let (x, y) = (Wording.number(shadow.offset.width), Wording.number(shadow.offset.height))
    marks.paint.shadow = marks.paint.shadow ?? "offset \(x) x \(y), radius \(Wording.number(shadow.radius))"
    marks.shapes.append(numbers: [shadow.offset.width, shadow.offset.height, shadow.radius])
    marks.count += 1
    add(.shadow, shadow.color, to: &marks)
  }

  private static func add(_ paint: Paint, as use: CapturedPaint.Use, to marks: inout Marks) {
    switch paint {
    case .color(let color): add(use, color, to: &marks)
    case .gradient(let gradient):
      marks.shapes.append(gradient)
      for stop in gradient.stops { add(.gradient, stop.color, to: &marks) }
    }
  }

  /// The digest takes a listed colour's place in the list, so that a new value leaves it as it was.
  private static func add(_ use: CapturedPaint.Use, _ color: Color, to marks: inout Marks) {
    let ink = CapturedPaint.Ink(use, color)
    marks.paint.inks = adding(ink, to: marks.paint.inks)
    let position = marks.paint.inks.firstIndex(of: ink)
    let channels = [color.red, color.green, color.blue, color.alpha].map { $0 * 255 }
    marks.shapes.append(numbers: position.map { [Double($0)] } ?? channels)
  }

  private static func adding<Value: Equatable>(_ value: Value, to list: [Value]) -> [Value] {
    list.count >= mostListed || list.contains(value) ? list : list + [value]
  }

  private static func short(_ digest: Digest) -> String { String(digest.description.prefix(8)) }
}
