import SnapModel

/// One edit behind a changed snapshot, with what tells it for the same edit in other snapshots.
package struct Cause: Hashable, Sendable, Codable {
  /// Such as `color` or `constraint`. Text, so that older releases can read new kinds.
  package var kind: String
  /// Of the asset, string or font that changed.
  package var name: String?
  /// As this snapshot has it.
  package var text: String
  /// What is true wherever the edit shows. Causes with the same one are one edit, in whichever file.
  package var general: String?
  /// Causes of one case that have the same place are one edit, whatever their values in each variant.
  package var place: String?
  /// What else the edit is known by, as where a snapshot did not learn its name.
  package var aliases: [String] = []
  /// Of the views that show it, in the picture's points.
  package var frames: [Rect] = []
  package var location: SourceLocation?

  package init(kind: String, text: String, general: String? = nil, place: String? = nil) {
    self.kind = kind
    self.text = text
    self.general = general
    self.place = place
  }

  /// What `--cause` takes for one with a name, such as `color:Brand`.
  package var namedID: String? {
    guard let name else { return nil }
    let isShort = name.utf8.count <= 60 && !name.unicodeScalars.contains(where: \.steersDisplay)
    return kind + ":" + (isShort ? name : Self.digest(of: name))
  }

  /// Short enough to type.
  package static func digest(of text: String) -> String { String(StableHash(text).hex.prefix(8)) }
}
