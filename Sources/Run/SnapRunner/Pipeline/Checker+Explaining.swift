import SnapAnalysis
import SnapModel
import SnapStore

extension Checker {
  /// `new` are the notes of `tree`. `old` is nil if an image optimiser has stripped them from the reference.
  func explain(
    from old: ReferenceNotes?, to new: ReferenceNotes, of tree: [CapturedView], isPictureResized: Bool,
    in result: inout SnapshotResult
  ) {
    // A font that only one of the two draws is a change of content, not of the tools.
    let oldFonts = old?.fonts.filter { new.fonts[$0.key] != nil } ?? [:]
    let newFonts = new.fonts.filter { oldFonts[$0.key] != nil }
    let renderer = old?.renderer ?? new.renderer
    let drift = LockFile(fonts: newFonts).drift(since: LockFile(renderer: renderer, fonts: oldFonts))
    if !drift.isEmpty { result.message?.append("; since it was recorded, " + drift.joined(separator: " and ")) }

    var context = TreeDifference.Context()
    context.regions = result.regions?.map { $0.inPoints(scale: new.scale) }
    context.isPictureResized = isPictureResized
    context.changedFonts = Set(newFonts.filter { oldFonts[$0.key] != $0.value }.keys)
    context.hasOtherRenderer = renderer != new.renderer
    // Stored numbers are rounded, so stored is compared with stored. What is not stored is then put back.
    var after = new.tree ?? []
    for index in after.indices {
      after[index].paint.fonts = tree[index].paint.fonts
      for (position, constraint) in zip(after[index].constraints.indices, tree[index].constraints) {
        after[index].constraints[position].location = constraint.location
      }
    }
    let findings = TreeDifference(from: old?.tree ?? [], to: after, context: context).findings
    result.changes = findings.changes
    result.causes = findings.causes.isEmpty ? nil : findings.causes
  }
}

extension PixelRegion {
  fileprivate func inPoints(scale: Double) -> Rect {
    Rect(x: Double(x) / scale, y: Double(y) / scale, width: Double(width) / scale, height: Double(height) / scale)
  }
}
