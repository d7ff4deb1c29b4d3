import SnapModel

extension ContentInterpreter {
  /// Larger than any page or cell of a pattern.
  static let everywhere: Rect = Rect.zero.inset(by: -4e6)

  private static let inlineKeys: [String: String] = [
    "BPC": "BitsPerComponent", "CS": "ColorSpace", "D": "Decode", "DP": "DecodeParms", "F": "Filter", "H": "Height",
    "IM": "ImageMask", "W": "Width",
  ]

  func drawObject(_ word: String) throws -> Bool {
    switch word {
    case "Do":
      let object = resource("XObject")
      guard !page.hides(object["OC"]) else { break }
      switch object["Subtype"].name {
      case "Form": try drawForm(object)
      case "Image": try draw(page.image(object, resources: resources) { try PDFStream.of(object) })
      default: reading.omitDamage()
      }
    case "sh":
      let object = resource("Shading")
      let shading = try page.shading(object, key: object.reference, resources: resources)
      let ink = shading?.ink(transform: state.transform, alpha: state.fill.alpha, isPattern: false)
      try draw(ink?.filling(.rect(Self.everywhere)) ?? [])
    case "BI": try drawInlineImage()
    default: return false
    }
    return true
  }

  /// A form's items, cropped to its box.
  func content(ofForm form: PDFObject, state outer: GraphicsState) throws -> [DisplayItem] {
    var state = outer
    state.transform = form["Matrix"].transform.then(outer.transform)
    let items = try Self.run(form.bytes(), on: page, resources: form["Resources"].or(resources), state: state)
    guard let box = form["BBox"].rect else { return items }
    return items.clipped(to: Shape(Path(rect: box).transformed(by: state.transform), .nonZero))
  }

  private func drawForm(_ form: PDFObject) throws {
    let group = form["Group"]
    guard group["S"].name == "Transparency" else {
      // Its objects each take the mask and the blend mode themselves.
      let (items, outer) = (try content(ofForm: form, state: state), state)
      state = state.withoutTransparency
      defer { state = outer }
      return try draw(items)
    }
    let translucentCount = page.translucentCount
    let items = try content(ofForm: form, state: state.withoutTransparency)
    if group["K"].isTrue, page.translucentCount > translucentCount { reading.omit("knockout is ignored") }
    try draw([.group(DisplayGroup(opacity: state.fill.alpha, isIsolated: group["I"].isTrue, items: items))])
  }

  private func draw(_ image: PDFImage?) throws {
    guard let image else { return }
    guard image.isStencil else { return try draw(image.items(transform: state.transform, alpha: state.fill.alpha)) }
    let paint = try ink(of: state.fill)?.filling(.rect(state.transform.boundingBox(of: .unit).inset(by: -1))) ?? []
    try draw([.group(DisplayGroup(mask: image.items(transform: state.transform, alpha: 1), items: paint))])
  }

  private func drawInlineImage() throws {
    var values: [PDFValue] = []
    while let value = try lexer.next(), value.word != "ID" {
      try reading.spend(nodes: 1)
      let key = values.count.isMultiple(of: 2) ? value.name.flatMap { Self.inlineKeys[$0] } : nil
      values.append(key.map(PDFValue.name) ?? value)
    }
    let object = PDFObject(PDFLexer.dictionary(values), in: page.file)
    let data = lexer.bytes[lexer.position...].dropFirst()
    let earliestEnd = data.dropFirst(try plainLength(of: object)).startIndex
    func endsData(_ index: Int) -> Bool {
      data[index...].starts(with: "EI".utf8) && (index == earliestEnd || PDFLexer.isSpace(data[index - 1]))
        && data[index...].dropFirst(2).first.map(PDFLexer.isSpace) ?? true
    }
    guard let end = (earliestEnd..<data.endIndex).first(where: endsData) else {
      throw PDFFunction.damaged("an inline image has no end")
    }
    lexer.position = end + 2
    try draw(page.image(object, resources: resources) { try PDFStream.decoding(Array(data[..<end]), as: object) })
  }

  /// Unfiltered samples may happen to spell the operator that ends them.
  private func plainLength(of image: PDFObject) throws -> Int {
    guard !image["Filter"].exists else { return 0 }
    let space = image["ColorSpace"].exists ? try page.colorSpace(image["ColorSpace"], resources: resources) : .gray
    let bits = (image["Width"].number ?? 0) * (image["BitsPerComponent"].number ?? 1) * Double(space.componentCount)
    return Int(((bits / 8).rounded(.up) * (image["Height"].number ?? 0)).limited(to: 0...1e9))
  }
}
