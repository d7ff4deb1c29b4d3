import SnapModel

/// A view to build trees from. Its children are stacked from its top, and it is as tall as they are.
struct Sketch {
  var type = "view"
  var id: String?
  var height: Double?
  var text: String?
  var lines = 1
  var edit: (inout CapturedView) -> Void = { _ in }
  var children: [Sketch] = []

  static func label(_ text: String, id: String? = nil, lines: Int = 1) -> Sketch {
    Sketch(type: "label", id: id, height: Double(lines) * 20, text: text, lines: lines)
  }

  static func screen(_ children: [Sketch]) -> [CapturedView] {
    var views: [CapturedView] = []
    var uses: [String: Int] = [:]
    Sketch(height: 2000, children: children).add(to: &views, uses: &uses, parent: nil, position: 0, y: 0)
    return views
  }

  private var fittedHeight: Double { height ?? children.reduce(0) { $0 + $1.fittedHeight } }

  private func add(to views: inout [CapturedView], uses: inout [String: Int], parent: Int?, position: Int, y: Double) {
    let name = id ?? parent.map { "\(views[$0].id)/\(type)[\(position)]" } ?? type
    uses[name, default: 0] += 1
    let frame = Rect(x: 0, y: y, width: 300, height: fittedHeight)
    let onScreen = frame.offset(x: 0, y: parent.map { views[$0].screenFrame.y } ?? 0)
    var view = CapturedView(
      id: uses[name] == 1 ? name : "\(name)#\(uses[name] ?? 0)", parent: parent, type: type, frame: frame,
      screenFrame: onScreen, visibleFrame: onScreen)
    view.text = text.map { CapturedText(string: $0, lines: lines, isTruncated: false, bounds: Rect(size: frame.size)) }
    edit(&view)
    view.role = view.standardRole
    let index = views.count
    views.append(view)
    var top = 0.0
    for (position, child) in children.enumerated() {
      child.add(to: &views, uses: &uses, parent: index, position: position, y: top)
      top += child.fittedHeight
    }
  }
}
