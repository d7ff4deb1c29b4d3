import SnapModel
import SnapStore

/// A view tree as `layout` prints it.
enum TreeText {
  private static let longestText: Int = 60

  static func lines(of result: SnapshotResult) -> [String] {
    guard let size = result.size, let tree = result.views.flatMap(StoredView.tree) else { return [] }
    var lines = ["\(result.name)  \(Wording.number(size.width)) x \(Wording.number(size.height))"]
    var depths: [Int] = []
    for view in tree {
      let depth = view.parent.map { depths[$0] + 1 } ?? 1
      depths.append(depth)
      let isNamed = view.id != view.type && view.parent.map { !view.id.hasPrefix(tree[$0].id + "/") } ?? true
      lines.append(String(repeating: "  ", count: depth) + describe(view, isNamed: isNamed))
    }
    return lines + [""]
  }

  private static func describe(_ view: CapturedView, isNamed: Bool) -> String {
    let frame = [view.frame.x, view.frame.y, view.frame.width, view.frame.height].map(Wording.number)
    var parts = [isNamed ? "\(view.type) \(view.id)" : view.type, "[\(frame.joined(separator: ", "))]"]
    if let text = view.text {
      parts.append("\"\(text.string.prefix(longestText))\(text.string.count > longestText ? "…" : "")\"")
      if text.lines > 1 { parts.append("\(text.lines) lines") }
      if text.isTruncated { parts.append("truncated") }
    }
    if view.flags.contains(.hidden) { parts.append("hidden") }
    return parts.joined(separator: "  ")
  }
}
