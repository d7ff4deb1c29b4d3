import SnapModel
import SnapStore

/// The rules about controls.
extension LintedScreen {
  /// In points: the least that the Human Interface Guidelines allow for a control's side.
  private static let narrowestTarget: Double = 28

  /// The system chooses the size of its other controls.
  func tapTargets(under minimum: Double) -> [Fault] {
    let narrowest = min(Self.narrowestTarget, minimum)
    return controls.compactMap { index in
      let view = tree[index]
      let frame = view.screenFrame
      guard view.isSizedByApp, !view.flags.contains(.disabled),
        !tree.lineage(index).contains(where: { tree[$0].isBar })
      else { return nil }
      let isSmall = max(frame.width, frame.height) < minimum - 0.01
      guard isSmall || min(frame.width, frame.height) < narrowest - 0.01 else { return nil }
      let need = isSmall ? "under \(Wording.number(minimum)) both ways" : "thinner than \(Wording.number(narrowest))"
      return Fault(index: index, message: "is \(Wording.size(frame)) pt to tap, \(need)")
    }
  }

  var unlabelledControls: [Fault] {
    controls.compactMap { index in
      let view = tree[index]
      guard view.accessibilityLabel?.isEmpty ?? true else { return nil }
      switch view.role {
      case .button:
        // An empty button gets its title from the app's code.
        let hasImage = tree.subtree(index).contains { tree[$0].style.image != nil && !tree[$0].isHidden }
        guard tree.firstText(in: index) == nil, hasImage || !isUnfinished(index) else { return nil }
        return Fault(index: index, message: "has neither a title nor an accessibility label")
      case .valueControl, .textField:
        guard view.parent.flatMap(tree.firstText) == nil, !isUnfinished(index) else { return nil }
        return Fault(index: index, message: "has no accessibility label, and no text beside it")
      default: return nil
      }
    }
  }

  private var controls: [Int] {
    shown.filter { tree[$0].flags.intersection([.control, .systemPart]) == .control }
  }
}
