import SnapStore

/// Results store raw values, and they begin the ids that `--cause` takes.
enum CauseKind: String {
  case color, image, string, font, text, constraint, property, added, removed
  /// Views moved or were resized, and nothing else explains it.
  case layout
  /// A view paints other shapes.
  case drawing
  /// The trees show nothing.
  case pixels
  /// These are of whole snapshots, and no result stores them.
  case several, missing, error
}

extension Cause {
  init(_ kind: CauseKind, _ text: String, general: String? = nil, place: String? = nil) {
    self.init(kind: kind.rawValue, text: text, general: general, place: place)
  }

  /// Such as "colour `Brand` changed from #0000FF to #FF0000".
  init(_ kind: CauseKind, named name: String, detail: String? = nil) {
    let general = "\(kind == .color ? "colour" : kind.rawValue) `\(name)` changed"
    self.init(kind, general + (detail.map { " " + $0 } ?? ""), general: general)
    self.name = name
  }
}
