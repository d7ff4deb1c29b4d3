import SnapModel

/// The size classes and idiom that choose among an object's variations.
package struct VariationTraits: Sendable {
  private let conditions: [Substring]

  package init(width: Screen.SizeClass, height: Screen.SizeClass, idiom: Screen.Idiom) {
    conditions = [
      "default", "widthClass=\(width.rawValue)", "heightClass=\(height.rawValue)",
      "userInterfaceIdiom=\(idiom.rawValue)", "userInterfaceIdiom=i\(idiom.rawValue)", "displayGamut=P3",
    ]
  }

  /// The variations that apply, the most specific last.
  package func variations(of element: InterfaceElement) -> [InterfaceElement] {
    var matches: [(rank: Int, variation: InterfaceElement)] = []
    for variation in element.children where variation.kind == "variation" {
      let terms = (variation.key ?? "").split(separator: "-")
      if terms.allSatisfy(conditions.contains) { matches.append((terms == ["default"] ? 0 : terms.count, variation)) }
    }
    return matches.sorted { $0.rank < $1.rank }.map(\.variation)
  }

  /// The members of `subviews` or `constraints` that are installed.
  package func installed(_ list: String, of element: InterfaceElement) -> [InterfaceElement] {
    var excluded: Set<String?> = []
    for variation in variations(of: element) {
      for entry in variation.child(key: list)?.children ?? [] {
        if entry.kind == "exclude" { excluded.insert(entry["reference"]) } else { excluded.remove(entry["reference"]) }
      }
    }
    return excluded.isEmpty ? element.list(list) : element.list(list).filter { !excluded.contains($0.id) }
  }
}
