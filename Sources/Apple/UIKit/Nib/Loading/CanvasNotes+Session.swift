import SnapModel
import SnapSession

extension CanvasNotes {
  /// For all that the snapshot in hand has loaded.
  package static let current: SessionValue<CanvasNotes> = SessionValue(madeForEachSession: { _ in CanvasNotes() })
}
