import SnapAnalysis
import SnapImage
import SnapModel
import SnapRaster
import SnapStore
import SnapText
import SnapVector

/// A capture's pixels, drawn afresh in whichever form is asked for.
struct Drawing {
  private let capture: Capture

  private static let renderers: RendererPool = RendererPool()

  init(_ capture: Capture) {
    self.capture = capture
  }

  /// Much quicker than making the bitmap.
  func digest() throws(InputError) -> Digest {
    try Self.draw(.digest) { renderer throws(InputError) in try renderer.digest(of: capture.displayList) }
  }

  func bitmap() throws(InputError) -> Bitmap { try Self.bitmap(of: capture.displayList) }

  static func bitmap(of list: DisplayList) throws(InputError) -> Bitmap {
    try draw(.bitmap) { renderer throws(InputError) in try renderer.render(list) }
  }

  /// A PNG that can serve as a reference.
  func file(with notes: ReferenceNotes? = nil) throws(InputError) -> [UInt8] {
    try Self.draw(.encode) { renderer throws(InputError) in
      let (file, digest) = try renderer.encode(capture.displayList)
      return Reference.encode(file, digest: digest, notes: notes ?? self.notes(of: describedTree))
    }
  }

  /// With what each view painted, which a snapshot that passes never works out.
  var describedTree: [CapturedView] {
    PaintSurvey.describing(capture.tree, from: capture.displayList) { $0.fontFingerprint?.name }
  }

  func notes(of tree: [CapturedView]) -> ReferenceNotes {
    let fonts = Self.fonts(in: capture.displayList.items)
    var notes = ReferenceNotes(fonts: fonts.sorted().byName, scale: capture.displayList.scale, tree: tree)
    notes.owner = capture.owner
    return notes
  }

  private static func draw<Form>(_ phase: Phase, _ work: (Renderer) throws(InputError) -> Form) throws(InputError)
    -> Form
  {
    try phase.time { () throws(InputError) in try renderers.use(work) }
  }

  private static func fonts(in items: [DisplayItem]) -> Set<FontFingerprint> {
    items.reduce(into: []) { found, item in
      if case .glyphs(let run) = item, let font = run.fontFingerprint { found.insert(font) }
      if case .group(let group) = item { found.formUnion(fonts(in: group.items + (group.mask ?? []))) }
    }
  }
}

extension [FontFingerprint] {
  var byName: [String: String] {
    Dictionary(map { ($0.name, $0.digest) }) { first, _ in first }
  }
}

extension LockFile {
  /// What would draw the references now.
  package init(fonts: FontLibrary, icons: IconFolder?) {
    self.init(
      fonts: fonts.fingerprints.byName,
      libraries: CodecVersions.all.merging(FontLibrary.libraryVersions) { first, _ in first })
    libraries[IconFolder.name] = try? icons?.fingerprint()
  }
}
