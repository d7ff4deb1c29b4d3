import SnapModel

/// How far the lazy containers in a scroll view are to make their rows.
@MainActor final class Viewport {
  fileprivate(set) var reach: CGSize = .zero
  fileprivate(set) var isScrolled: Bool = false
  fileprivate var unfinishedAxes: Set<Axis> = []
  fileprivate var axes: Axis.Set = []
  fileprivate weak var outer: Viewport?

  func noteUnmadeRows(along axis: Axis) {
    if axes.has(axis) { unfinishedAxes.insert(axis) } else { outer?.noteUnmadeRows(along: axis) }
  }
}

/// One of UIKit's, so that bars follow it and a capture can take all of its content.
private final class Scroller: UIScrollView {
  let viewport: Viewport = Viewport()
  let surface: Surface
  private weak var graph: ViewGraph?
  /// The offset that the content's global frames were worked out for.
  var placedOffset: CGPoint = .zero
  /// Set to make every row, when one that is not yet made is to be scrolled to.
  var makesAllRows: Bool = false
  /// Until something scrolls it, it keeps to its anchor.
  var hasBeenScrolled: Bool = false

  init(in graph: ViewGraph) {
    (surface, self.graph) = (Surface(in: graph), graph)
    super.init(frame: .zero)
    (contentInsetAdjustmentBehavior, isSystemPart) = (.never, true)
    addSubview(surface.view)
  }

  required init?(coder: NSCoder) { nil }

  var wantedReach: CGSize {
    guard !makesAllRows else { return CGSize(width: CGFloat.infinity, height: .infinity) }
    let (built, screen) = (builtRect, UIScreen.main.bounds.size)
    return CGSize(width: max(built.maxX, screen.width), height: max(built.maxY, screen.height))
  }

  var lacksRows: Bool { viewport.unfinishedAxes.contains { wantedReach[$0] > viewport.reach[$0] } }

  override func layoutSubviews() {
    super.layoutSubviews()
    if contentOffset != placedOffset { hasBeenScrolled = true }
    if lacksRows { graph?.invalidate() } else if contentOffset != placedOffset { graph?.setNeedsPlacement() }
  }
}

final class ScrollNode: Node {
  /// Set for a list, which also fills its breadth.
  var listBackground: UIColor?

  private let name: String
  private let axes: Axis.Set
  private let scroller: Scroller
  private let content: Node
  private let settings: ScrollSettings

  init(_ name: String, axes: Axis.Set, in context: _ViewContext, content: (_ViewContext) -> Node) {
    let scroller = context.storage { Scroller(in: context.graph) }
    let (viewport, outer) = (scroller.viewport, context.environment.viewport)
    (viewport.axes, viewport.outer, viewport.unfinishedAxes) = (axes, outer, [])
    viewport.isScrolled = scroller.contentOffset.y + scroller.contentInset.top > 0.5
    for axis in Axis.allCases {
      viewport.reach[axis] = (axes.has(axis) ? nil : outer?.reach[axis]) ?? scroller.wantedReach[axis]
    }
    (self.name, self.axes, self.scroller, settings) = (name, axes, scroller, context.environment.scrolling)
    self.content = content(
      context.contents().changingEnvironment {
        $0.viewport = viewport
        ($0.scrolling.margins, $0.scrolling.marginEdges, $0.scrolling.anchor) = (EdgeInsets(), [], nil)
      })
    super.init(in: context)
  }

  override var parts: [Node] { [content] }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    if listBackground != nil { return proposal.replacingUnspecifiedDimensions(by: .zero) }
    var size = CGSize.zero
    for axis in Axis.allCases {
      let margins = axis == .horizontal ? settings.margins.across : settings.margins.down
      size[axis] = (axes.has(axis) ? proposal[axis] : nil) ?? content.size(for: offer(in: proposal))[axis] + margins
    }
    return size
  }

  override func place(_ placement: Placement, into output: inout Output) {
    let isMirrored = context.environment.isRightToLeft
    var reach = placement.region.safeArea.reach(of: placement.frame)
    if listBackground == nil, !axes.contains(.horizontal) { (reach.left, reach.right) = (0, 0) }
    if listBackground == nil, !axes.contains(.vertical) { (reach.top, reach.bottom) = (0, 0) }
    var whole = placement
    whole.frame = placement.frame.outset(by: reach)
    var element = output.element(name, role: .container, at: whole)
    element.view = scroller

    let margins = listBackground == nil ? settings.margins.absolute(isRightToLeft: isMirrored) : .zero
    let room = placement.frame.inset(by: margins).size
    var offer = offer(in: ProposedViewSize(placement.frame.size))
    for axis in Axis.allCases where placement.proposal[axis] == nil { offer[axis] = nil }
    let size = content.size(for: offer)
    configure(frame: CGRect(element.frame), insets: Self.sum(reach, margins), content: size, room: room)

    let origin = CGPoint(x: whole.frame.minX - scroller.contentOffset.x, y: whole.frame.minY - scroller.contentOffset.y)
    var region = Region(scroller.surface.view, at: origin, safeArea: .none, size: room, in: placement.region)
    let spaces: [CoordinateSpace] = [.scrollView] + Axis.allCases.filter(axes.has).map(CoordinateSpace.scrollView)
    for case .named(let name) in spaces { region.spaces[name] = placement.globalFrame }
    let frame = CGRect(origin: contentOrigin(size: size, room: room), size: size)
    let mark = output.posts.count
    output.post(PageSetting.scrollView(scroller))
    scroller.placedOffset = scroller.contentOffset
    scroller.surface.fill(from: &output) {
      content.place(Placement(frame: frame, proposal: offer, region: region), into: &$0)
    }
    scroll(to: output.take(ScrollTarget.self, since: mark))
    if scroller.lacksRows { context.graph.invalidate() }
    output.post(ScrollGeometry(of: scroller))
    output.elements.append(element)
  }

  private func offer(in proposal: ProposedViewSize) -> ProposedViewSize {
    var offer = listBackground == nil ? proposal.inset(by: settings.margins) : proposal
    for axis in Axis.allCases where axes.has(axis) { offer[axis] = nil }
    return offer
  }

  private func configure(frame: CGRect, insets: UIEdgeInsets, content: CGSize, room: CGSize) {
    let background = settings.showsBackground ? listBackground : nil
    scroller.backgroundColor = background?.resolvedColor(with: context.environment.traits)
    (scroller.frame, scroller.clipsToBounds) = (frame, settings.clips)
    for (effect, edge) in [(scroller.topEdgeEffect, Edge.Set.top), (scroller.bottomEdgeEffect, .bottom)] {
      effect.style = settings.hardEdges.contains(edge) ? .hard : .automatic
      effect.isHidden = settings.bareEdges.contains(edge)
    }
    scroller.contentInset = insets
    scroller.contentSize = CGSize(
      width: axes.contains(.horizontal) ? content.width : room.width,
      height: axes.contains(.vertical) ? content.height : room.height)
    scroller.surface.view.frame = CGRect(origin: .zero, size: scroller.contentSize)
    guard !scroller.hasBeenScrolled else { return }
    let anchor = (settings.anchor ?? .topLeading).mirrored(if: context.environment.isRightToLeft)
    let beyond = CGSize(
      width: scroller.contentSize.width - room.width, height: scroller.contentSize.height - room.height)
    scroller.contentOffset = CGPoint(
      x: (max(beyond.width, 0) * anchor.x - insets.left).rounded(toScale: scroller.pixelScale),
      y: (max(beyond.height, 0) * anchor.y - insets.top).rounded(toScale: scroller.pixelScale))
  }

  /// Content that is smaller than the room is centred across the axis, and in a view that scrolls both ways.
  private func contentOrigin(size: CGSize, room: CGSize) -> CGPoint {
    let start: UnitPoint = axes == [.horizontal, .vertical] ? .center : .topLeading
    let anchor = (settings.anchor ?? start).mirrored(if: context.environment.isRightToLeft)
    let (across, down) = (room.width - size.width, room.height - size.height)
    return CGPoint(
      x: axes.contains(.horizontal) ? max(across, 0) * anchor.x : across / 2,
      y: axes.contains(.vertical) ? max(down, 0) * anchor.y : down / 2)
  }

  private func scroll(to targets: [ScrollTarget]) {
    guard let reader = context.environment.scrollReader, let request = reader.request else { return }
    guard let first = targets.first else {
      if !scroller.viewport.unfinishedAxes.isEmpty { scroller.makesAllRows = true }
      return
    }
    (reader.request, scroller.hasBeenScrolled) = (nil, true)
    var rect = targets.reduce(first.frame) { $0.union($1.frame) }
    if let anchor = request.anchor {
      let room = scroller.bounds.inset(by: scroller.contentInset).size
      let point = anchor.position(in: rect)
      rect = CGRect(
        origin: CGPoint(x: point.x - anchor.x * room.width, y: point.y - anchor.y * room.height), size: room)
    }
    scroller.scrollRectToVisible(rect, animated: false)
    let (offset, scale) = (scroller.contentOffset, scroller.pixelScale)
    scroller.contentOffset = CGPoint(x: offset.x.rounded(toScale: scale), y: offset.y.rounded(toScale: scale))
    context.graph.invalidate()
  }

  private static func sum(_ first: UIEdgeInsets, _ second: UIEdgeInsets) -> UIEdgeInsets {
    UIEdgeInsets(
      top: first.top + second.top, left: first.left + second.left, bottom: first.bottom + second.bottom,
      right: first.right + second.right)
  }
}

extension EnvironmentValues {
  var viewport: Viewport? {
    get { self[default: nil] }
    set { self[default: newValue] = newValue }
  }
}
