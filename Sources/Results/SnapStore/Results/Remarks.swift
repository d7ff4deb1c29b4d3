import SnapModel

/// One difference between the reference's view tree and the new one.
package struct ViewChange: Hashable, Sendable, Codable {
  package var id: String
  /// Such as `added` or `style`. Text, so that older releases can read new kinds.
  package var kind: String
  package var message: String
  /// In the picture's points.
  package var frame: Rect?
  /// How far a `moved` view went, in points.
  package var offset: Point?
  /// The id of the named asset, string or font that accounts for all of it.
  package var cause: String?

  package init(id: String, kind: String, message: String, frame: Rect? = nil, offset: Point? = nil) {
    self.id = id
    self.kind = kind
    self.message = message
    self.frame = frame
    self.offset = offset
  }
}

/// A lint rule that one view breaks.
package struct Finding: Hashable, Sendable, Codable {
  package var rule: String
  package var id: String
  package var message: String
  /// Whether it fails the run, rather than warn.
  package var isError: Bool
  /// In the picture's points.
  package var frame: Rect?
  /// Where that is known more closely than the snapshot's own.
  package var location: SourceLocation?

  package init(rule: String, id: String, message: String, isError: Bool, frame: Rect? = nil) {
    self.rule = rule
    self.id = id
    self.message = message
    self.isError = isError
    self.frame = frame
  }
}
