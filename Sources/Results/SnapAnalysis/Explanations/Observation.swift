import SnapModel
import SnapStore

/// A change to one view, with the edits that it is evidence of.
struct Observation {
  var change: ViewChange
  /// None if it follows from another change.
  var causes: [Cause] = []
  /// Where it can have changed pixels, in points.
  var areas: [Rect] = []
  /// Whether it can move or resize other views.
  var movesViews: Bool = false
}

/// One property of a view that has another value.
struct Edit {
  /// Such as `alpha changed from 1 to 0.5`.
  var phrase: String
  /// Nil if it follows from another change.
  var cause: Cause?
  var movesViews: Bool = false

  init(_ phrase: String, cause: Cause?) {
    self.phrase = phrase
    self.cause = cause
    guard let cause, cause.name == nil else { return }
    self.cause?.text = phrase
    self.cause?.place = cause.place ?? phrase
  }

  /// It is the same edit wherever the property has these two values.
  init(_ kind: CauseKind, property: String, from before: String, to after: String) {
    let phrase = "\(property) changed from \(before) to \(after)"
    self.init(phrase, cause: Cause(kind, phrase, general: phrase, place: property))
  }

  /// `cause` is from `ResourceChanges`.
  init(property: String, from before: Color?, to after: Color?, cause: Cause) {
    var cause = cause
    if cause.name == nil { cause.place = property }
    self.init("\(property) changed from \(Wording.color(before)) to \(Wording.color(after))", cause: cause)
  }
}
