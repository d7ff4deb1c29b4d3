import SnapSwiftUI

/// A view's content is varied as an ordinary argument, since a trailing closure cannot carry a mark.
@MainActor enum SwiftUIProbes {
  static func all(in project: SampleProject) {
    let groups: [@MainActor () -> Void] = [
      stacks, frames, layers, safeAreas, layoutValues, grids, lazyContainers, customLayouts, scrolling, structure,
      colors, gradients, foregrounds, effects, transforms, shapes, shapeModifiers, paths, canvases, texts,
      textModifiers, fonts, environments, state, lifecycle, preferences, buttons, labels, groupedControls, fields,
      valueControls, pickers, lists, sections, navigation, bars, toolbars, tabs, sheets, alerts, dialogs, hosting, time,
      standIns, glass, glassBars,
    ]
    for group in groups { group() }
    resources(in: project)
  }

  /// Like neither of its mirror images, and of a fixed size.
  static var card: some View { Text("Card").frame(width: 90, height: 60, alignment: .topLeading).background(.orange) }

  static var tile: Subject<AnyView> { Subject(view: { card }) }
  static var flood: Subject<AnyView> { Subject(view: { Color.orange }) }
  static var words: Subject<AnyView> { Subject(view: { Text("Office words") }) }
  static var paragraph: Subject<AnyView> { Subject(view: { Text(prose).frame(width: 200) }) }

  /// One rectangle in another, which the two fill rules treat differently.
  static var rings: Path {
    var path = Path(CGRect(x: 0, y: 0, width: 80, height: 55))
    path.addRect(CGRect(x: 5, y: 5, width: 40, height: 30))
    return path
  }

  nonisolated static let red = Color.red
  nonisolated static let blue = Color.blue
  static let on = Binding.constant(true)

  // As functions these would be `Sendable`, which a mark cannot reconcile with a parameter that is not.
  static var one: () -> Text { { Text("One") } }
  static var two: () -> Text { { Text("Two more") } }
  static var oneFor: (Item) -> Text { { oneForNumber($0.id) } }
  static var twoFor: (Item) -> Text { { twoForNumber($0.id) } }
  static var oneForNumber: (Int) -> Text { { Text(verbatim: "One \($0)") } }
  static var twoForNumber: (Int) -> Text { { Text(verbatim: "Two more \($0)") } }
  static var byID: KeyPath<Item, Int> { \.id }
  static var byTwin: KeyPath<Item, Int> { \.twin }

  static func text(of value: some Any) -> Text { Text(verbatim: "\(value)") }

  /// Views of two sizes, for an alignment or a spacing to show.
  @ViewBuilder static func pair() -> some View {
    Color.red.frame(width: 30, height: 20)
    Color.blue.frame(width: 60, height: 50)
  }

  static func manyRows() -> some View { ForEach(0..<30) { Text(verbatim: "Row \($0)").frame(height: 40) } }

  /// Shows that a closure ran.
  static func dim() { stage.window.alpha = 0.5 }

  struct Item: Identifiable, Hashable {
    let id: Int
    var twin = 0
  }

  static let items = [Item(id: 1), Item(id: 2)]
}
