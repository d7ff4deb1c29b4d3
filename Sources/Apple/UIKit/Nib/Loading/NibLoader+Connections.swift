import Foundation
import SnapInterfaceBuilder
import SnapModel

extension NibLoader {
  struct ViewName {
    enum Kind { case outlet, id, label }

    let name: String
    let kind: Kind
    let view: UIView
  }

  /// Every name by which a loaded view is known, the most binding first. A prototype cell's outlets come after its
  /// scene's, since it has a loader of its own.
  var viewNames: [ViewName] {
    let loaded = loadedObjects
    let sources = loaded.map(\.element) + [document.owner].compactMap { $0 }
    var names: [ViewName] = []
    for outlet in sources.flatMap({ $0.list("connections") }) where outlet.kind == "outlet" {
      guard let name = outlet["property"], let view = object(id: outlet["destination"]) as? UIView else { continue }
      names.append(ViewName(name: name, kind: .outlet, view: view))
    }
    for (element, object) in loaded {
      guard let view = object as? UIView else { continue }
      if let id = element.id { names.append(ViewName(name: id, kind: .id, view: view)) }
      if let label = element.string("userLabel") { names.append(ViewName(name: label, kind: .label, view: view)) }
    }
    return names
  }

  /// Connects, inspects and wakes the objects made since the last call, in the order that iOS does.
  func finishLoading(alsoConnecting earlier: [(element: InterfaceElement, object: AnyObject)] = []) {
    let fresh = takeNewObjects()
    let freshIDs = Set(fresh.map(\.element.id))
    for (element, object) in earlier { connect(object, from: element) { freshIDs.contains($0) } }
    for (element, object) in fresh { connect(object, from: element) { _ in true } }
    for (element, object) in fresh { RuntimeAttributes.apply(of: element, to: object, loader: self) }
    guard !isCanvas else { return }
    for (element, object) in fresh where element.kind != "placeholder" { (object as? UIResponder)?.awakeFromNib() }
  }

  private func connect(_ source: AnyObject, from element: InterfaceElement, isWanted: (String?) -> Bool) {
    var collections: [(property: InterfaceElement, members: [AnyObject])] = []
    for connection in element.list("connections") where isWanted(connection["destination"]) {
      let target = object(id: connection["destination"]) ?? shownCompanion(for: connection)
      switch (connection.kind, target) {
      case ("outlet", let target?):
        setOutlet(connection, of: source, to: target)
      case ("outletCollection", let target?):
        if let index = collections.firstIndex(where: { $0.property["property"] == connection["property"] }) {
          collections[index].members.append(target)
        } else {
          collections.append((connection, [target]))
        }
      case ("action", _) where !isCanvas:
        let isToFirstResponder = document.object(id: connection["destination"])?.kind == "placeholder"
        guard let name = connection["selector"], target != nil || isToFirstResponder else { continue }
        addAction(InterfaceRegistry.selector(named: name), target: target, to: source, connection: connection)
      case ("segue", _) where !isCanvas && connection["kind"] != "embed":
        guard let controller, source !== controller else { continue }
        addAction(controller.selector(triggering: connection), target: controller, to: source, connection: connection)
      default: break
      }
    }
    for (property, members) in collections { setOutlet(property, of: source, to: members) }
  }

  /// A top-level view that UIKit shows through an outlet, such as a cell's accessory. The canvas loads no others.
  private func shownCompanion(for outlet: InterfaceElement) -> UIView? {
    guard isCanvas, BuiltInOutlets.companionViews.contains(outlet["property"] ?? ""),
      let element = document.object(id: outlet["destination"]), element.isView,
      document.graph.topLevelObjects.contains(where: { $0 === element })
    else { return nil }
    return view(for: element)
  }

  private func setOutlet(_ outlet: InterfaceElement, of source: AnyObject, to target: Any) {
    let name = outlet["property"] ?? ""
    if BuiltInOutlets.setView(name, of: source, to: target) || isCanvas { return }
    if InterfaceRegistry.set(name, of: source, toFirstFitting: [target]) { return }
    if BuiltInOutlets.setCollaborator(name, of: source, to: target) { return }
    // An object that stands in for a missing class has been reported, and has none of its outlets.
    guard InterfaceRegistry.isRegistered(type(of: source)) else { return }
    report(.ignoredProperty, "\(type(of: source)) has no outlet '\(name)' that takes this object", line: outlet.line)
  }

  private func addAction(_ action: Selector, target: AnyObject?, to source: AnyObject, connection: InterfaceElement) {
    switch source {
    case let control as UIControl:
      let events = Self.events[connection["eventType"] ?? "primaryActionTriggered"] ?? []
      control.addTarget(target, action: action, for: events)
    case let item as UIBarButtonItem: (item.target, item.action) = (target, action)
    case let recognizer as UIGestureRecognizer: if let target { recognizer.addTarget(target, action: action) }
    default: break
    }
  }

  private static let events: [String: UIControl.Event] = [
    "touchUpInside": .touchUpInside, "touchUpOutside": .touchUpOutside, "touchDown": .touchDown,
    "touchDownRepeat": .touchDownRepeat, "touchDragInside": .touchDragInside, "touchDragOutside": .touchDragOutside,
    "touchDragEnter": .touchDragEnter, "touchDragExit": .touchDragExit, "touchCancel": .touchCancel,
    "valueChanged": .valueChanged, "primaryActionTriggered": .primaryActionTriggered,
    "editingDidBegin": .editingDidBegin, "editingChanged": .editingChanged, "editingDidEnd": .editingDidEnd,
    "editingDidEndOnExit": .editingDidEndOnExit,
  ]
}
