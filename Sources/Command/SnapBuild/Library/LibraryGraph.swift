/// This package's targets, as `swift package dump-package` gives them.
struct LibraryGraph: Decodable {
  struct Target: Decodable {
    fileprivate struct Dependency: Decodable {
      /// A name, and then a condition, which none of ours has.
      let target: [String?]?
    }

    fileprivate struct Setting: Decodable {
      struct Kind: Decodable {
        let linkedLibrary: [String: String]?
      }

      let kind: Kind
    }

    let name: String
    private let type: String
    fileprivate let dependencies: [Dependency]
    private let settings: [Setting]

    /// A system library's target is only a module map.
    var hasCode: Bool { type != "system" }
    var linkedLibraries: [String] { settings.compactMap { $0.kind.linkedLibrary?.values.first } }
  }

  private let targets: [Target]

  /// The named targets and all that they depend on, in the manifest's order.
  func targets(below names: [String]) -> [Target] {
    var (found, waiting): (Set<String>, [String]) = ([], names)
    while let name = waiting.popLast() {
      guard found.insert(name).inserted, let target = targets.first(where: { $0.name == name }) else { continue }
      waiting += target.dependencies.compactMap { $0.target?.first ?? nil }
    }
    return targets.filter { found.contains($0.name) }
  }
}
