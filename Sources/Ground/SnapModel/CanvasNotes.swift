/// What a storyboard or XIB says about the code that finishes its views. That code is not running, and lint allows for it.
package struct CanvasNotes: Sendable {
  /// How much the document says about where the app shows a subject.
  package enum Placement: Sendable {
    case known
    /// A controller whose container is made by code, which may start it below an opaque bar or inside a sheet.
    case unknownTop
    /// A view that code puts into another.
    case unknown
  }

  /// The ids of the views that were loaded as the canvas shows them.
  package var views: Set<String> = []
  /// Those of them that an outlet leads to, so that code may change them.
  package var outlets: Set<String> = []
  package var placement: Placement = .known

  package init() {}
}
