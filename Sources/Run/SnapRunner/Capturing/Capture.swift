import SnapModel

/// A laid-out subject as plain values, which can leave the main actor.
package struct Capture: Sendable {
  struct Screen: Sendable {
    let displayList: DisplayList
    let tree: [CapturedView]
  }

  package var displayList: DisplayList
  package var tree: [CapturedView]
  package var diagnostics: [Diagnostic]
  package var environment: Environment
  /// Of the picture, which is not always the device's.
  package var safeArea: Insets
  package var keyboardHeight: Double
  var canvas: CanvasNotes = CanvasNotes()
  /// See `ReferenceNotes.owner`.
  var owner: String?
  /// Set when the picture goes on below the screen, with the content of its scroll views.
  var screenAlone: Screen?
  /// Set when the system's background is not drawn under the views.
  var isTransparent: Bool = false
}
