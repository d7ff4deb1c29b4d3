/// An active constraint, as the view that holds it has it.
package struct CapturedConstraint: Hashable, Sendable {
  package struct End: Hashable, Sendable {
    /// How many places after the holder its view is in the tree, so that repeated cells store the same.
    package var offset: Int
    /// Such as `safeArea`, if the item is one of that view's guides.
    package var guide: String?
    package var attribute: String

    package init(offset: Int, guide: String?, attribute: String) {
      self.offset = offset
      self.guide = guide
      self.attribute = attribute
    }
  }

  package var first: End
  package var relation: String
  package var second: End?
  package var constant: Double = 0
  package var multiplier: Double = 1
  package var priority: Double = 1000
  /// References do not store it, since any edit above would move it.
  package var location: SourceLocation?

  package init(_ first: End, _ relation: String, _ second: End?) {
    self.first = first
    self.relation = relation
    self.second = second
  }
}
