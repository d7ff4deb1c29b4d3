import SnapImage
import SnapModel
import SnapStore
import SnapText

/// A capture's pixels.
struct Drawing {
  let bitmap: Bitmap
  private let digest: Digest
  private let capture: Capture

  private static let renderers: RendererPool = RendererPool()

  init(_ capture: Capture) throws(InputError) {
    self.capture = capture
    (bitmap, digest) = try Phase.bitmap.time { () throws(InputError) in
      try Self.renderers.use { renderer throws(InputError) in try renderer.render(capture.displayList) }
    }
  }

  /// Much quicker than making the bitmap.
  static func digest(of capture: Capture) throws(InputError) -> Digest {
    try Phase.digest.time { () throws(InputError) in
      try renderers.use { renderer throws(InputError) in try renderer.digest(of: capture.displayList) }
    }
  }

  static func bitmap(of list: DisplayList) throws(InputError) -> Bitmap {
    try renderers.use { renderer throws(InputError) in try renderer.render(list).0 }
  }

  var notes: ReferenceNotes {
    let fonts = Self.fonts(in: capture.displayList.items)
    return ReferenceNotes(fonts: fonts.sorted().byName, scale: capture.displayList.scale, tree: capture.tree)
  }

  /// A PNG that can serve as a reference.
  func file() -> [UInt8] {
    Phase.encode.time { Reference.encode(bitmap, digest: digest, notes: notes) }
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
  package init(fonts: FontLibrary) {
    self.init(
      fonts: fonts.fingerprints.byName,
      libraries: CodecVersions.all.merging(FontLibrary.libraryVersions) { first, _ in first })
  }
}
