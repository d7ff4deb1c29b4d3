import SnapModel

/// A scene, top-level view or prototype cell: something that can be a snapshot.
package struct InterfaceSubject: Sendable {
  /// The storyboard ID or reuse identifier, else the class and object id.
  package let name: String
  package let element: InterfaceElement

  /// The size that the designer chose, or nil for what fills the screen.
  package func ownSize(in document: InterfaceDocument) -> Size? {
    let metrics = element.child(key: "simulatedDestinationMetrics")?.kind
    let isFreeform = metrics == "freeformSimulatedSizeMetrics"
    let frame = (element.isController ? element.child(key: "view") : element)?.child(key: "frame")?.size
    if element.isController { return isFreeform ? element.child(key: "freeformSize")?.size ?? frame : nil }
    // A XIB's plain view follows the canvas's device until it is made freeform.
    let isInXIB = !document.root.list("objects").isEmpty
    if isInXIB, element.kind == "view", !isFreeform, let frame, frame.height >= Self.shortestScreen { return nil }
    return frame ?? .zero
  }

  /// An iPhone 4 less its status bar.
  private static let shortestScreen: Double = 460
}

extension InterfaceDocument {
  /// Every scene, top-level view and prototype cell, in the order of the file.
  package var subjects: [InterfaceSubject] {
    var elements: [InterfaceElement] = []
    for object in graph.topLevelObjects where object.id != nil && !object.isStoryboardReference {
      if object.isController || object.isView { elements.append(object) }
      object.walk { elements += $0.prototypes }
    }
    // Names become folders, which may ignore letter case.
    let namesakes = Dictionary(grouping: elements) { $0.identifier?.lowercased() }
    return elements.map { element in
      let id = element.id ?? ""
      guard let identifier = element.identifier else {
        return InterfaceSubject(name: "\(element.className)-\(id)", element: element)
      }
      let rivals = namesakes[identifier.lowercased()] ?? []
      let isShared = rivals.contains { $0 !== element && ($0.isController || !element.isController) }
      return InterfaceSubject(name: isShared ? "\(identifier)-\(id)" : identifier, element: element)
    }
  }

  /// The same, named for an identifier, class or title before an object id.
  package var subjectsWithReadableNames: [InterfaceSubject] {
    let elements = subjects.map(\.element)
    return zip(ReadableNames(in: self).names(of: elements), elements).map(InterfaceSubject.init)
  }

  /// Finds a subject by its name, storyboard ID, reuse identifier or class, or any view or controller by its id.
  /// With no name, it is the initial scene or the only top-level view.
  package func subject(named name: String?, at location: SourceLocation? = nil) throws(InputError) -> InterfaceSubject {
    let all = subjects
    guard let name else {
      if let subject = all.first(where: { $0.element === initialController }) { return subject }
      let topLevel = all.filter { subject in graph.topLevelObjects.contains { $0 === subject.element } }
      if topLevel.count == 1 { return topLevel[0] }
      throw InputError("say which object of \(file) to show: \(Self.list(all))", at: location)
    }
    if let subject = all.first(where: { $0.name == name || $0.element.id == name }) { return subject }
    if let element = object(id: name), element.isView || element.isController {
      return InterfaceSubject(name: "\(element.className)-\(name)", element: element)
    }
    let ownedView = owner?.list("connections").first { $0["property"] == "view" }?["destination"]
    let tests: [(InterfaceElement) -> Bool] = [
      { $0.identifier == name }, { $0.className == name }, { $0.id == ownedView && self.owner?.customClass == name },
    ]
    let readable = subjectsWithReadableNames.filter { $0.name == name }
    for test in tests {
      let found = all.filter { test($0.element) }
      if found.count == 1 { return found[0] }
      if found.count > 1 {
        if let subject = readable.first { return subject }
        throw InputError("'\(name)' names several objects in \(file); use one of \(Self.list(found))", at: location)
      }
    }
    if let subject = readable.first { return subject }
    throw .unknown("object", name, among: all.map(\.name) + all.compactMap(\.element.customClass), at: location)
  }

  private static func list(_ subjects: [InterfaceSubject]) -> String {
    subjects.isEmpty ? "it has none" : subjects.prefix(10).map { "'\($0.name)'" }.joined(separator: ", ")
  }
}

extension InterfaceElement {
  /// The prototype cells and supplementary views of a table or collection view.
  package var prototypes: [InterfaceElement] {
    switch kind {
    case "tableView": list("prototypes")
    case "collectionView": list("cells") + children.filter { $0.kind == "collectionReusableView" }
    default: []
    }
  }

  package var identifier: String? {
    (self["storyboardIdentifier"] ?? self["reuseIdentifier"]).flatMap { $0.isEmpty ? nil : $0 }
  }
}
