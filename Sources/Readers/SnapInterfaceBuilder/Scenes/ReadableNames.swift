/// Names a document's subjects as their author would, and by an object id only where nothing else tells two apart.
struct ReadableNames {
  private struct Claim {
    /// From the best to the one with the object id.
    var names: ArraySlice<String>
    /// Where several want one name, a storyboard ID keeps it before a reuse identifier, and that before the rest.
    let rank: Int
  }

  private let document: InterfaceDocument
  /// The scene that each prototype cell is in, by the cell's id.
  private var hosts: [String?: InterfaceElement] = [:]

  init(in document: InterfaceDocument) {
    self.document = document
    for object in document.graph.topLevelObjects where object.isController {
      object.walk { list in
        for prototype in list.prototypes { hosts[prototype.id] = object }
      }
    }
  }

  /// One name for each element, no two of which differ only in letter case.
  func names(of elements: [InterfaceElement]) -> [String] {
    var claims = elements.map { element in
      let rank = element.identifier == nil ? 2 : element.isController ? 0 : 1
      return Claim(names: candidates(for: element, isAlone: elements.count == 1)[...], rank: rank)
    }
    while true {
      let namesakes = Dictionary(grouping: claims.indices) { claims[$0].names.first?.lowercased() }.values
      let losers = namesakes.flatMap { rivals in
        let best = rivals.map { claims[$0].rank }.min()
        let leaders = rivals.filter { claims[$0].rank == best }
        return rivals.filter { leaders != [$0] && claims[$0].names.count > 1 }
      }
      if losers.isEmpty { return claims.compactMap(\.names.first) }
      for index in losers { claims[index].names.removeFirst() }
    }
  }

  private func candidates(for element: InterfaceElement, isAlone: Bool) -> [String] {
    // A file's only view is known by the file's name, rather than by the outlet that holds it.
    if isAlone, !element.isController {
      let ownersView = outlet(to: element).flatMap { _ in document.owner?.customClass }
      return [element.identifier ?? ownersView ?? element.customClass ?? document.name]
    }
    let own = descriptions(of: element)
    let name = own.first ?? (isAlone ? document.name : element.className)
    let related = [hosts[element.id], root(of: element)].compactMap { $0.flatMap { descriptions(of: $0).first } }
    let qualified = (own + related).filter { $0 != name }.map { "\(name)-\($0)" }
    let hasOnlyUIKitName = own.isEmpty && !isAlone && !qualified.isEmpty
    return (hasOnlyUIKitName ? [] : [name]) + qualified + ["\(name)-\(element.id ?? "")"]
  }

  /// What the author called it, best first.
  private func descriptions(of element: InterfaceElement) -> [String] {
    let outlet = outlet(to: element)
    let isOwnersView = outlet == "view" || outlet == "contentView"
    let all = [
      element.identifier, isOwnersView ? document.owner?.customClass : nil, element.customClass,
      element.child(key: "navigationItem")?.string("title"), element.isController ? element.string("title") : nil,
      element.child(key: "tabBarItem")?.string("title"), isOwnersView ? nil : outlet, element["userLabel"],
    ]
    return all.compactMap { $0 }.filter { !$0.allSatisfy(\.isWhitespace) }
  }

  private func outlet(to element: InterfaceElement) -> String? {
    let outlets = document.owner?.list("connections").filter { $0.kind == "outlet" && $0["destination"] == element.id }
    let names = outlets?.compactMap { $0["property"] } ?? []
    return names.contains("view") ? "view" : names.first
  }

  private func root(of container: InterfaceElement) -> InterfaceElement? {
    document.graph.segues(from: container).first { $0.kind == "relationship" }?.destination
  }
}
