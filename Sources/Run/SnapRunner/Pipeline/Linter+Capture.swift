import SnapAnalysis
import SnapModel
import SnapStore

extension Linter {
  /// The screen's findings, then those that only the content under it has.
  func findings(in capture: Capture, named name: SnapshotName) throws(InputError) -> [Finding] {
    var capture = capture
    if capture.isTransparent {
      let overlays = Overlays(size: capture.displayList.size, appearance: capture.environment.appearance)
      capture.displayList.items = overlays.surrounding(capture.displayList.items)
    }
    let alone = capture.screenAlone ?? Capture.Screen(displayList: capture.displayList, tree: capture.tree)
    var screen = LintedScreen(tree: alone.tree, displayList: alone.displayList)
    screen.safeArea = capture.safeArea
    screen.keyboardHeight = capture.keyboardHeight
    screen.diagnostics = capture.diagnostics
    screen.canvas = capture.canvas
    let onScreen = try findings(in: screen, named: name)
    guard capture.screenAlone != nil else { return onScreen }

    // Content that scrolls has no safe area and no keyboard to keep clear of.
    var whole = LintedScreen(tree: capture.tree, displayList: capture.displayList)
    whole.diagnostics = capture.diagnostics
    whole.canvas = capture.canvas
    let known = Set(onScreen.flatMap { [[$0.rule, $0.id], [$0.rule, $0.message]] })
    let below = try findings(in: whole, named: name).filter { finding in
      (finding.frame?.y ?? 0) >= alone.displayList.size.height
        && known.isDisjoint(with: [[finding.rule, finding.id], [finding.rule, finding.message]])
    }
    return onScreen + below
  }
}
