import SnapModel

/// The first page of a file, and what the streams that draw it share.
final class PDFPage {
  let file: PDFFile
  /// In points, with y growing downward, as are all the items that its streams give.
  let bounds: Rect
  /// How many items so far let what is behind them show.
  var translucentCount: Int = 0
  /// How many cells of patterns are being read, one inside the other.
  var cellDepth: Int = 0
  private let hiddenLayers: Set<PDFValue.Reference>
  private var spaces: [PDFValue.Reference: PDFColorSpace] = [:]
  private var shadings: [PDFValue.Reference: PDFShading?] = [:]
  private var images: [PDFValue.Reference: PDFImage?] = [:]

  private init(file: PDFFile, bounds: Rect) {
    (self.file, self.bounds) = (file, bounds)
    let layers = file.trailer["Root"]["OCProperties"]
    func references(_ list: PDFObject) -> Set<PDFValue.Reference> { Set(list.elements.compactMap(\.reference)) }
    let offAtFirst = layers["D"]["BaseState"].name == "OFF" ? references(layers["OCGs"]) : []
    hiddenLayers = offAtFirst.subtracting(references(layers["D"]["ON"])).union(references(layers["D"]["OFF"]))
  }

  static func read(_ bytes: [UInt8], _ reading: Reading) throws -> (size: Size, items: [DisplayItem]) {
    let file = try PDFFile(bytes, reading)
    let lineage = try firstPage(of: file)
    func inherited(_ key: String) -> PDFObject { lineage.map { $0[key] }.first(where: \.exists) ?? lineage[0][key] }
    guard let media = inherited("MediaBox").rect else { throw InputError("the PDF has no size") }
    let box = inherited("CropBox").rect?.intersection(media) ?? media
    let unit = lineage[0]["UserUnit"].number ?? 1
    let quarterTurns = (inherited("Rotate").integer ?? 0) / 90 & 3
    let turn = Transform.scale(x: unit, y: -unit).then(.rotation(degrees: Double(90 * quarterTurns)))
    let turned = turn.boundingBox(of: box)
    let page = PDFPage(file: file, bounds: Rect(size: turned.size))
    var content: [UInt8] = []
    for stream in lineage[0]["Contents"].list {
      let part = try stream.bytes()
      try reading.spend(decompressed: part.count)
      content += part + [10]
    }
    let state = GraphicsState(transform: turn.then(.translation(x: -turned.x, y: -turned.y)))
    let items = try ContentInterpreter.run(content, on: page, resources: inherited("Resources"), state: state)
    try reading.spend(steps: 0)
    return (turned.size, items)
  }

  /// The page, then the nodes above it, from which it inherits.
  private static func firstPage(of file: PDFFile) throws -> [PDFObject] {
    var lineage = [file.trailer["Root"]["Pages"]]
    while lineage[0]["Kids"].exists {
      try Limit.nesting.check(lineage.count)
      lineage.insert(lineage[0]["Kids"][0], at: 0)
    }
    guard case .dictionary = lineage[0].value else { throw InputError("the PDF has no pages") }
    return lineage
  }

  /// Whether a layer, or a set of layers, is switched off.
  func hides(_ layer: PDFObject) -> Bool {
    let members = layer["Type"].name == "OCMD" ? layer["OCGs"].list : layer.list
    let areOff = members.compactMap(\.reference).map(hiddenLayers.contains)
    guard !areOff.isEmpty else { return false }
    switch layer["P"].name {
    case "AllOn": return areOff.contains(true)
    case "AnyOff": return !areOff.contains(true)
    case "AllOff": return areOff.contains(false)
    default: return !areOff.contains(false)
    }
  }

  func colorSpace(_ given: PDFObject, resources: PDFObject) throws -> PDFColorSpace {
    let object = given.name.map { resources["ColorSpace"][$0].or(given) } ?? given
    // Tools write the array around a profile anew for each use.
    let key = object.reference ?? (object[0].name == "ICCBased" ? object[1].reference : nil)
    return try remembering(key, in: \.spaces) { try PDFColorSpace.read(object, resources: resources) }
  }

  func shading(_ object: PDFObject, key: PDFValue.Reference?, resources: PDFObject) throws -> PDFShading? {
    let shading = try remembering(key, in: \.shadings) {
      try PDFShading(object, space: colorSpace(object["ColorSpace"], resources: resources))
    }
    try file.reading.spend(nodes: (shading?.stopCount ?? 0) / 4)
    return shading
  }

  func image(_ object: PDFObject, resources: PDFObject, stream: () throws -> PDFStream) throws -> PDFImage? {
    try remembering(object.reference, in: \.images) {
      try PDFImage(object, stream: stream()) { try colorSpace($0, resources: resources) }
    }
  }

  private func remembering<Value>(
    _ key: PDFValue.Reference?, in store: ReferenceWritableKeyPath<PDFPage, [PDFValue.Reference: Value]>,
    _ make: () throws -> Value
  ) rethrows -> Value {
    guard let key else { return try make() }
    if let known = self[keyPath: store][key] { return known }
    let value = try make()
    self[keyPath: store].updateValue(value, forKey: key)
    return value
  }
}
