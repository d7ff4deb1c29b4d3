import SnapModel
import SnapYAML

/// The views that the ids of one scope stand for.
@MainActor final class ViewIDs {
  private let parent: ViewIDs?
  private var own: [String: ViewPlan] = [:]
  /// Those of the `each` items and includes inside this scope.
  private var inner: [String: [ViewPlan]] = [:]
  private var dropped: Set<String> = []
  private var droppedInside: Set<String> = []

  init(parent: ViewIDs?) {
    self.parent = parent
  }

  private var ancestors: some Sequence<ViewIDs> { sequence(first: self, next: { $0.parent }).dropFirst() }

  func add(_ view: ViewPlan, as id: String, at location: SourceLocation) throws {
    if let first = own.updateValue(view, forKey: id) {
      if first === view { return }
      throw InputError("duplicate id '\(id)'; the first is at \(first.location)", at: location)
    }
    for ancestor in ancestors where ancestor.inner[id]?.last !== view { ancestor.inner[id, default: []].append(view) }
  }

  func drop(_ id: String) {
    dropped.insert(id)
    for ancestor in ancestors { ancestor.droppedInside.insert(id) }
  }

  /// None for a view that was dropped, and several for one that was repeated.
  func views(named id: String, at location: SourceLocation) throws -> [ViewPlan] {
    let scopes = sequence(first: self) { $0.parent }
    for scope in scopes {
      if let view = scope.own[id] { return [view] }
      if scope.dropped.contains(id) { return [] }
      if let views = scope.inner[id] { return views }
      if scope.droppedInside.contains(id) { return [] }
    }
    let known = scopes.flatMap { Array($0.own.keys) + $0.inner.keys + $0.dropped } + ConstraintSyntax.reservedNames
    throw InputError.unknown("id", id, among: known, at: location)
  }
}

extension Scope {
  /// Notes the ids in a part that `if` or an empty `each` left out, so that constraints that name them go too.
  func dropIDs(in part: YAMLNode) throws {
    var pending = [(part, file)]
    var included: Set<String> = []
    while let (node, file) = pending.popLast() {
      try planner.countNodes(1, at: node.location)
      pending += (node.asSequence ?? node.asMapping?.entries.map(\.value) ?? []).map { ($0, file) }
      // A template in a part that is left out may name values that this model lacks.
      func text(_ key: String) -> String? { node.asMapping?[key].flatMap { try? Input($0, in: self) }?.node.asScalar }
      if let id = text("id") { ids.drop(id) }
      if let path = text("include").map(file.resolving), included.insert(path.name).inserted,
        let view = try? planner.shared.view(in: path)
      {
        pending.append((view, path))
      }
    }
  }
}
