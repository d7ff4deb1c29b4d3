import SnapModel
import SnapSession

/// Gives the screen frames of a view that was captured in a scroll view's own coordinates, with nothing clipped.
package typealias ContentRelocation = (inout CapturedView) -> Void

extension UIView {
  /// `subject` and every view below it. Screen frames are measured from this view's top left corner.
  ///
  /// Inside a scroll view that is among `relocations`, they are where its entry puts them.
  package final func capturedTree(
    of subject: UIView, findingAmbiguity: Bool = false, relocations: [ObjectIdentifier: ContentRelocation] = [:]
  ) throws(InputError) -> [CapturedView] {
    var capture = TreeCapture(
      ambiguous: findingAmbiguity ? LayoutPass.ambiguousViews(in: self) : [], relocations: relocations)
    let bounds = Rect(bounds)
    var surroundings = TreeCapture.Surroundings(
      toScreen: .translation(x: -bounds.x, y: -bounds.y), clip: Rect(size: bounds.size))
    let path = sequence(first: subject) { $0 === self ? nil : $0.parentView }.reversed()
    for view in path.dropLast() { surroundings = surroundings.inside(view, isOrigin: view === self) }
    try capture.add(
      subject, in: surroundings.inside(subject, isOrigin: subject === self), outerClip: surroundings.clip, parent: nil,
      index: 0)
    // The tree has one root, so further windows are listed as its last children.
    let further = subject === self ? (self as? UIWindow)?.windowsOnScreen.filter { $0 !== self } ?? [] : []
    for (index, window) in further.enumerated() {
      try capture.add(window, in: surroundings.inside(window), outerClip: surroundings.clip, parent: 0, index: index)
    }
    capture.addConstraints()
    capture.views[0].resources = RenderSession.current.namedResources
    return capture.views
  }
}

@MainActor private struct TreeCapture {
  @MainActor struct Surroundings {
    var toScreen: Transform
    var clip: Rect?
    var isHidden: Bool = false
    var relocate: ContentRelocation?
    /// From an element's coordinates to those of its parent in the tree, past any element that is left out.
    var toParent: Transform = .identity

    func inside(_ view: UIView, isOrigin: Bool = false) -> Surroundings {
      let layer = view.backingLayer
      var inner = self
      if !isOrigin { inner.toScreen = layer.transformToSuperlayer.then(toScreen) }
      if layer.masksToBounds { inner.clip = clip?.intersection(inner.toScreen.boundingBox(of: Rect(layer.bounds))) }
      inner.isHidden = isHidden || layer.isHidden || layer.opacity <= 0
      return inner
    }

    func inside(_ element: HostedElement) -> Surroundings {
      var inner = self
      inner.toScreen = element.transformToParent.then(toScreen)
      if element.clipsToFrame { inner.clip = clip?.intersection(inner.toScreen.boundingBox(of: element.bounds)) }
      inner.isHidden = isHidden || element.isHidden
      inner.toParent = element.transformToParent.then(toParent)
      return inner
    }
  }

  let ambiguous: Set<ObjectIdentifier>
  let relocations: [ObjectIdentifier: ContentRelocation]
  var views: [CapturedView] = []
  private var usedIDs: [String: Int] = [:]
  private var propertyNames: [ObjectIdentifier: String] = [:]
  private var positions: [ObjectIdentifier: Int] = [:]
  private var holders: [(position: Int, constraints: [NSLayoutConstraint])] = []

  init(ambiguous: Set<ObjectIdentifier>, relocations: [ObjectIdentifier: ContentRelocation]) {
    self.relocations = relocations
    self.ambiguous = ambiguous
  }

  /// `index` counts the earlier siblings of the same type.
  mutating func add(_ view: UIView, in surroundings: Surroundings, outerClip: Rect?, parent: Int?, index: Int)
    throws(InputError)
  {
    try Limit.views.check(views.count + 1, at: view.sourceLocation)
    if let controller = view.controller { learnPropertyNames(of: controller) }
    learnPropertyNames(of: view)
    if view.startsIsland { view.layoutState.problems.forEach(RenderSession.current.report) }
    let layer = view.backingLayer
    let (frame, screenFrame) = (layer.boundingFrame, surroundings.toScreen.boundingBox(of: Rect(layer.bounds)))
    guard frame.isFinite, screenFrame.isFinite else {
      throw InputError("the frame of \(view.nameInMessages) is not finite", at: view.sourceLocation)
    }
    let type = Swift.type(of: view).elementName
    let given = view.snapshotID ?? view.accessibilityIdentifier ?? propertyNames[ObjectIdentifier(view)]
    var captured = CapturedView(
      id: id(given, type: type, parent: parent, index: index), parent: parent, type: type, frame: frame,
      screenFrame: screenFrame,
      visibleFrame: surroundings.isHidden ? nil : outerClip?.intersection(screenFrame))
    describe(view, in: &captured, isHidden: surroundings.isHidden)
    surroundings.relocate?(&captured)
    let position = views.count
    views.append(captured)
    positions[ObjectIdentifier(view)] = position
    if !view.heldConstraints.isEmpty { holders.append((position, view.heldConstraints)) }

    var counts: [String: Int] = [:]
    let host = view as? ContentHostView
    try add(host?.elements ?? [], in: surroundings.asParent, parent: position)
    let inner = relocations[ObjectIdentifier(view)].map(Surroundings.init(relocatedBy:)) ?? surroundings
    for child in view.childViews where host?.embeds(child) != true {
      var index = 0
      if child.snapshotID == nil {
        index = counts[Swift.type(of: child).elementName, default: 0]
        counts[Swift.type(of: child).elementName] = index + 1
      }
      try add(child, in: inner.inside(child), outerClip: inner.clip, parent: position, index: index)
    }
  }

  /// Comes last, since a constraint names views that follow its holder.
  mutating func addConstraints() {
    for (holder, constraints) in holders {
      views[holder].constraints = constraints.compactMap { [positions] constraint in
        CapturedConstraint(constraint) { positions[ObjectIdentifier($0)].map { $0 - holder } }
      }
    }
  }

  private mutating func add(_ elements: [HostedElement], in outer: Surroundings, parent: Int) throws(InputError) {
    var counts: [String: Int] = [:]
    for element in elements {
      guard element.isCaptured else {
        let first = views.count
        try add(element.children, in: outer.inside(element), parent: parent)
        views[first < views.count ? first : parent].paintOwnership.wrappers.append(element.paintID)
        continue
      }
      let index = counts[element.type, default: 0]
      if element.id == nil { counts[element.type] = index + 1 }
      try add(element, in: outer.inside(element), outerClip: outer.clip, parent: parent, index: index)
    }
  }

  private mutating func add(
    _ element: HostedElement, in surroundings: Surroundings, outerClip: Rect?, parent: Int, index: Int
  ) throws(InputError) {
    try Limit.views.check(views.count + 1)
    let id = id(element.id, type: element.type, parent: parent, index: index)
    let screenFrame = surroundings.toScreen.boundingBox(of: element.bounds)
    guard element.frame.isFinite, screenFrame.isFinite else { throw InputError("the frame of \(id) is not finite") }
    var captured = CapturedView(
      id: id, parent: parent, type: element.type, frame: surroundings.toParent.boundingBox(of: element.bounds),
      screenFrame: screenFrame, visibleFrame: surroundings.isHidden ? nil : outerClip?.intersection(screenFrame))
    captured.role = element.role
    captured.flags = element.flags
    if element.role.isControl { captured.flags.insert(.control) }
    if surroundings.isHidden { captured.flags.insert(.hidden) }
    captured.text = element.text
    captured.style = element.style
    captured.paintOwnership.own = element.paintID
    captured.accessibilityLabel = element.accessibilityLabel
    captured.accessibility = element.accessibility
    surroundings.relocate?(&captured)
    let position = views.count
    views.append(captured)

    if let view = element.view {
      var around = surroundings
      around.toScreen = Transform.translation(x: -view.bounds.minX.native, y: -view.bounds.minY.native)
        .then(surroundings.toScreen)
      try add(view, in: around.inside(view, isOrigin: true), outerClip: around.clip, parent: position, index: 0)
      views[position + 1].frame = element.bounds
    }
    try add(element.children, in: surroundings.asParent, parent: position)
  }

  private mutating func id(_ given: String?, type: String, parent: Int?, index: Int) -> String {
    unique(given ?? parent.map { "\(views[$0].id)/\(type)[\(index)]" } ?? type)
  }

  private func describe(_ view: UIView, in captured: inout CapturedView, isHidden: Bool) {
    let layer = view.backingLayer
    if isHidden { captured.flags.insert(.hidden) }
    if view.isSystemPart { captured.flags.insert(.systemPart) }
    if view.isUnloadedCustomClass { captured.flags.insert(.unloadedCustomClass) }
    if view.isFirstResponder { captured.flags.insert(.firstResponder) }
    if ambiguous.contains(ObjectIdentifier(view)) { captured.flags.insert(.ambiguous) }
    captured.accessibilityLabel = view.accessibilityLabel
    captured.accessibility = CapturedAccessibility(view)
    captured.waivedRules = view.waivedLintRules
    captured.settings = view.capturedSettings
    captured.paintOwnership.own = layer.paintID
    captured.style.backgroundColor = layer.backgroundColor?.color
    captured.style.alpha = Double(layer.opacity)
    captured.style.cornerRadius = layer.cornerRadius.native
    captured.style.borderWidth = layer.borderWidth.native
    captured.style.borderColor = layer.borderWidth > 0 ? layer.borderColor?.color : nil
    view.describe(in: &captured)
    captured.role = captured.standardRole
  }

  /// A second use of an id, as in a reused cell, becomes `id#2`.
  private mutating func unique(_ id: String) -> String {
    let uses = usedIDs[id, default: 0] + 1
    usedIDs[id] = uses
    return uses == 1 ? id : unique("\(id)#\(uses)")
  }

  private mutating func learnPropertyNames(of owner: UIResponder) {
    guard AppClasses.contains(type(of: owner)) else { return }
    var mirror: Mirror? = Mirror(reflecting: owner)
    while let level = mirror, AppClasses.contains(level.subjectType) {
      for case (let label?, let view as UIView) in level.children where propertyNames[ObjectIdentifier(view)] == nil {
        propertyNames[ObjectIdentifier(view)] = String(label.trimmingPrefix("$__lazy_storage_$_"))
      }
      mirror = level.superclassMirror
    }
  }
}

extension TreeCapture.Surroundings {
  fileprivate var asParent: Self {
    var inner = self
    inner.toParent = .identity
    return inner
  }

  fileprivate init(relocatedBy relocate: @escaping ContentRelocation) {
    self.init(toScreen: .identity, clip: Rect(minX: -1e9, minY: -1e9, maxX: 1e9, maxY: 1e9), relocate: relocate)
  }
}

extension UIView {
  /// The best name for the view before the tree is captured.
  final var nameInMessages: String {
    snapshotID ?? accessibilityIdentifier ?? String(describing: type(of: self))
  }
}
