/// One step of drawing, in pixels, with its transform and any whole-pixel clip already applied.
protocol Operation: AnyObject {
  /// No pixel outside it changes.
  var box: PixelBox { get }
  /// Whether every pixel of the box ends up opaque, whatever was there.
  var hidesBackdrop: Bool { get }
  /// Whether an opaque pixel can end up less so.
  var mayErase: Bool { get }
  /// Rows of the box that it paints alike, if they were alike before.
  var evenRows: Range<Int> { get }

  func mark(_ rows: inout RowPlan)
  /// `area` is the part of the box that lies on the surface, and is never empty.
  func draw(_ area: PixelBox, on surface: Surface, _ workspace: Workspace)
}

extension Operation {
  var hidesBackdrop: Bool { false }
  var mayErase: Bool { false }
  var evenRows: Range<Int> { 0..<0 }

  func mark(_ rows: inout RowPlan) { rows.markChanges(in: box) }
}

/// Operations from back to front.
struct OperationList {
  private struct Summary {
    let box: PixelBox
    let hidesBackdrop: Bool
    let mayErase: Bool
    let evenRows: Range<Int>
  }

  private var operations: [any Operation] = []
  /// Kept apart so that a band can pass over most operations without touching them.
  private var summaries: [Summary] = []
  private(set) var box: PixelBox = .empty
  private(set) var mayErase: Bool = false

  init() {}

  init(_ operation: some Operation) { append(operation) }

  mutating func append(_ operation: some Operation) {
    guard !operation.box.isEmpty else { return }
    operations.append(operation)
    summaries.append(
      Summary(
        box: operation.box, hidesBackdrop: operation.hidesBackdrop, mayErase: operation.mayErase,
        evenRows: operation.evenRows))
    box = box.union(operation.box)
    mayErase = mayErase || operation.mayErase
  }

  mutating func append(contentsOf other: OperationList) {
    for operation in other.operations { append(operation) }
  }

  func mark(_ rows: inout RowPlan) {
    for operation in operations { operation.mark(&rows) }
  }

  func draw(on surface: Surface, _ workspace: Workspace, from first: Int = 0) {
    for index in first..<summaries.count {
      let area = summaries[index].box.intersection(surface.box)
      if !area.isEmpty { operations[index].draw(area, on: surface, workspace) }
    }
  }

  /// Draws over transparency, skipping all that is hidden. Returns true if the result is sure to be opaque.
  @discardableResult
  func drawAfresh(on surface: Surface, _ workspace: Workspace) -> Bool {
    let base = summaries.lastIndex { $0.hidesBackdrop && $0.box.contains(surface.box) }
    let next = drawEvenRows(on: surface, workspace, from: base)
    draw(on: surface, workspace, from: next)
    guard let base else { return false }
    return !mayErase || !summaries[base...].contains { $0.mayErase && !$0.box.intersection(surface.box).isEmpty }
  }

  /// Backgrounds and the cards on them are painted on one row, which is then copied. Returns the first operation left.
  private func drawEvenRows(on surface: Surface, _ workspace: Workspace, from base: Int?) -> Int {
    let whole = surface.box
    guard !whole.isEmpty else { return summaries.count }
    let top = Surface(
      pixels: surface.pixels, box: PixelBox(x: whole.minX, y: whole.minY, width: whole.width, height: 1))
    if base == nil { top.clear() }
    var index = base ?? 0
    while index < summaries.count {
      let summary = summaries[index]
      if !summary.box.intersection(whole).isEmpty {
        guard summary.evenRows.contains(whole.minY), summary.evenRows.contains(whole.maxY - 1) else { break }
        operations[index].draw(summary.box.intersection(top.box), on: top, workspace)
      }
      index += 1
    }
    for y in whole.rows.dropFirst() { surface[whole.minX, y].update(from: top.pixels, count: whole.width) }
    return index
  }
}
