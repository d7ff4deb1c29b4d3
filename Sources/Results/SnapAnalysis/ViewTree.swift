import SnapModel
import SnapStore

/// A captured tree, with the relations that its array leaves implicit.
struct ViewTree {
  let views: [CapturedView]
  private(set) var roots: [Int] = []
  private(set) var children: [[Int]]
  let scrollers: [Int]
  /// For each view, the index after its last descendant.
  private var ends: [Int]

  init(_ views: [CapturedView]) {
    self.views = views
    scrollers = views.indices.filter { views[$0].role == .scroller || views[$0].role == .list }
    children = Array(repeating: [], count: views.count)
    ends = views.indices.map { $0 + 1 }
    for (index, view) in views.enumerated() {
      if let parent = view.parent { children[parent].append(index) } else { roots.append(index) }
    }
    for index in views.indices.reversed() {
      if let parent = views[index].parent { ends[parent] = max(ends[parent], ends[index]) }
    }
  }

  subscript(index: Int) -> CapturedView { views[index] }

  /// The view and all that are inside it.
  func subtree(_ index: Int) -> Range<Int> { index..<ends[index] }

  /// The view, then its ancestors.
  func lineage(_ index: Int) -> some Sequence<Int> {
    sequence(first: index) { views[$0].parent }
  }

  /// The control that the system made this view for, as a button does its label; else the view itself.
  func owner(of index: Int) -> Int {
    for candidate in lineage(index) {
      if views[candidate].flags.contains(.control) { return candidate }
      if !views[candidate].flags.contains(.systemPart) { break }
    }
    return index
  }

  /// The id that the user gave, less the `#2` of a repeat; nil when the id is only a position.
  func givenName(of index: Int) -> Substring? {
    let view = views[index]
    let isPosition = view.parent.map { view.id.hasSuffix("]") && view.id.hasPrefix(views[$0].id + "/") }
    if isPosition ?? (view.id == view.type) { return nil }
    guard let mark = view.id.lastIndex(of: "#"), view.id[mark...].dropFirst().allSatisfy(\.isNumber) else {
      return view.id[...]
    }
    return view.id[..<mark]
  }

  /// The first text that shows in or below the view.
  func firstText(in index: Int) -> String? {
    subtree(index).first { views[$0].hasText && !views[$0].isHidden }.flatMap { views[$0].text?.string }
  }

  /// What a sentence calls the view: by its id if that is a name, else by its text.
  func title(of index: Int, quotesText: Bool = true) -> String {
    let view = views[index]
    let text = firstText(in: index).map(Wording.quoted)
    if givenName(of: index) == nil {
      return view.parent == nil ? "the root \(view.type)" : "\(view.type) \(text ?? "`\(view.id)`")"
    }
    let showsText = quotesText && view.hasObjectID && (view.text != nil || view.flags.contains(.control))
    return "\(view.type) `\(view.id)`" + (showsText ? text.map { " (\($0))" } ?? "" : "")
  }
}

extension CapturedView {
  var isHidden: Bool { flags.contains(.hidden) }
  var hasText: Bool { text.map { $0.lines > 0 && !$0.string.allSatisfy(\.isWhitespace) } ?? false }

  /// Whether the id is one of Interface Builder's, such as `8bC-Xf-vdC`, which tells a reader nothing.
  var hasObjectID: Bool { id.split(separator: "-").map(\.count) == [3, 2, 3] }
}

extension Wording {
  static func quoted(_ text: String) -> String {
    let longest = 40
    let start = text.prefix(longest)
    return "\"" + String(start.map { $0.isNewline ? " " : $0 }) + (start.endIndex < text.endIndex ? "…\"" : "\"")
  }

  static func size(_ rect: Rect) -> String { "\(number(rect.width)) x \(number(rect.height))" }

  /// `#RRGGBB`, with alpha when there is any.
  static func color(_ color: Color?) -> String {
    guard let color, color.alpha > 0 else { return "none" }
    let channels = [color.red, color.green, color.blue] + (color.alpha < 1 ? [color.alpha] : [])
    let bytes = channels.map { Int(($0 > 0 ? min($0, 1) * 255 : 0).rounded()) }
    return "#" + bytes.map { String(256 + $0, radix: 16, uppercase: true).dropFirst() }.joined()
  }

  /// Such as `down 20 pt and left 4 pt`.
  static func movement(_ offset: Point) -> String {
    let steps = [(offset.y, offset.y > 0 ? "down" : "up"), (offset.x, offset.x > 0 ? "right" : "left")]
    return steps.filter { $0.0 != 0 }.map { "\($1) \(number(abs($0))) pt" }.joined(separator: " and ")
  }
}
