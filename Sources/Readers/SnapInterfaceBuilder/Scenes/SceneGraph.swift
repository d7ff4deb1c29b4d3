/// A segue, with the controllers at both ends.
package struct InterfaceSegue: Sendable {
  package let element: InterfaceElement
  package let source: InterfaceElement
  package let destination: InterfaceElement

  package var kind: String { element["kind"] ?? "" }
  package var relationship: String? { element["relationship"] }
  /// Whether the source holds the destination as a child.
  package var isContainment: Bool { kind == "embed" || kind == "relationship" }
}

/// A document's top-level objects and the segues between them.
package struct SceneGraph: Sendable {
  /// Controllers, views, placeholders and other objects, in the order of the file.
  package private(set) var topLevelObjects: [InterfaceElement] = []
  private var outgoing: [String: [InterfaceSegue]] = [:]
  private var incoming: [String: [InterfaceSegue]] = [:]
  private var scenes: [String: [InterfaceElement]] = [:]
  /// The segues that the canvas follows where several lead to one scene.
  let preferredSegues: Set<String>

  init(root: InterfaceElement, objects: [String: InterfaceElement]) {
    preferredSegues = Set(root.list("inferredMetricsTieBreakers").compactMap { $0["reference"] })
    topLevelObjects = root.list("objects")
    for controller in topLevelObjects where controller.isController {
      addSegues(in: [controller], from: controller, objects: objects)
    }
    for members in root.list("scenes").map({ $0.list("objects") }) {
      topLevelObjects += members
      guard let controller = members.first(where: \.isController), let id = controller.id else { continue }
      scenes[id] = members
      addSegues(in: members, from: controller, objects: objects)
    }
  }

  package func segues(from controller: InterfaceElement) -> [InterfaceSegue] { outgoing[controller.id ?? ""] ?? [] }

  package func segues(to controller: InterfaceElement) -> [InterfaceSegue] { incoming[controller.id ?? ""] ?? [] }

  /// The other top-level objects of a controller's scene.
  package func companions(of controller: InterfaceElement) -> [InterfaceElement] {
    scenes[controller.id ?? ""]?.filter { $0 !== controller } ?? []
  }

  private mutating func addSegues(
    in members: [InterfaceElement], from source: InterfaceElement, objects: [String: InterfaceElement]
  ) {
    for member in members {
      member.walk { element in
        guard element.kind == "segue", let id = element["destination"], let destination = objects[id] else { return }
        let segue = InterfaceSegue(element: element, source: source, destination: destination)
        outgoing[source.id ?? "", default: []].append(segue)
        incoming[id, default: []].append(segue)
      }
    }
  }
}
