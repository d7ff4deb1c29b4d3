import SnapModel
import SnapStore

/// The rules about controls.
extension LintedScreen {
  /// In points: the least that the Human Interface Guidelines allow for a control's side.
  private static let narrowestTarget: Double = 28

  /// The system chooses the size of its other controls.
  func tapTargets(under minimum: Double) -> [Fault] {
    let narrowest = min(Self.narrowestTarget, minimum)
    return shown.compactMap { index in
      let view = tree[index]
      let isTarget = isControl(index) ? view.isSizedByApp : isDeclaredElement(index) && view.accessibility.isOperable
      let frame = view.screenFrame
      guard isTarget, !view.flags.contains(.disabled), !view.accessibility.isDisabled,
        !tree.lineage(index).contains(where: { tree[$0].isBar })
      else { return nil }
      // An empty button grows with the title that code gives it.
      if isOnCanvas(index), hasUnloadedClass(index) || !hasContent(index) { return nil }
      let isSmall = max(frame.width, frame.height) < minimum - 0.01
      guard isSmall || min(frame.width, frame.height) < narrowest - 0.01 else { return nil }
      let need = isSmall ? "under \(Wording.number(minimum)) both ways" : "thinner than \(Wording.number(narrowest))"
      return Fault(index: index, message: "is \(Wording.size(frame)) pt to tap, \(need)")
    }
  }

  var unlabelledControls: [Fault] {
    shown.compactMap { index in
      let view = tree[index]
      guard view.accessibilityLabel?.isEmpty ?? true, isSpoken(index) else { return nil }
      guard isControl(index), view.role != .customControl else { return unlabelledElement(index) }
      switch view.role {
      case .button:
        // An empty button gets its title from the app's code, and one that code reaches may get a label.
        if hasOutlet(index) || hasUnloadedClass(index) { return nil }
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

  /// A view that the app offers to VoiceOver as something to use or look at.
  private func unlabelledElement(_ index: Int) -> Fault? {
    let accessibility = tree[index].accessibility
    guard isDeclaredElement(index), accessibility.isOperable || accessibility.isImage,
      tree.firstText(in: index) == nil, !isUnfinished(index)
    else { return nil }
    return Fault(index: index, message: "is an accessibility element with neither text nor a label")
  }

  /// VoiceOver passes over what is hidden from it, and does not look inside an element.
  private func isSpoken(_ index: Int) -> Bool {
    guard tree[index].accessibility.isElement != false else { return false }
    return !tree.lineage(index).contains { other in
      tree[other].accessibility.hidesElements || other != index && isDeclaredElement(other)
    }
  }

  private func isDeclaredElement(_ index: Int) -> Bool {
    tree[index].accessibility.isElement == true && !tree[index].flags.contains(.systemPart)
  }

  private func isControl(_ index: Int) -> Bool {
    tree[index].flags.intersection([.control, .systemPart]) == .control
  }
}
