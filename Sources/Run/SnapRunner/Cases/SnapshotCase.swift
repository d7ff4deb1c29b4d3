import SnapModel

/// One thing to snapshot, in every variant of its matrix.
package struct SnapshotCase: Sendable {
  /// As the user knows it, with `/` between folders. The store makes it safe for a disk.
  package var suite: String
  package var name: String
  package var location: SourceLocation?
  /// The absolute paths of the files that define the case.
  package var inputs: [String]
  /// The axes that the case sets; the project's fill the rest.
  package var matrix: Matrix
  package var context: Context
  /// Set for a scene of a storyboard or XIB. Of two in a file that give one picture, the lower is recorded.
  package var scenePrecedence: Int?
  /// Called once for each variant, inside that variant's render session.
  package var makeSubject: @MainActor @Sendable (Variant) throws -> Subject

  package init(
    suite: String, name: String, location: SourceLocation? = nil, inputs: [String] = [], matrix: Matrix = Matrix(),
    context: Context = Context(), makeSubject: @escaping @MainActor @Sendable (Variant) throws -> Subject
  ) {
    self.suite = suite
    self.name = name
    self.location = location
    self.inputs = inputs
    self.matrix = matrix
    self.context = context
    self.makeSubject = makeSubject
  }
}

/// What one of the user's files yields. A case that cannot be loaded does not stop its neighbours.
package struct LoadedCases: Sendable {
  package var cases: [SnapshotCase]
  package var errors: [InputError]

  package init(cases: [SnapshotCase] = [], errors: [InputError] = []) {
    self.cases = cases
    self.errors = errors
  }
}
