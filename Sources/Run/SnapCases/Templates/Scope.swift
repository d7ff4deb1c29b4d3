import SnapModel
import SnapYAML

/// The model values and view ids that one part of a case can name. Each `each` item and `include` opens a scope.
@MainActor final class Scope {
  unowned let planner: Planner
  let parent: Scope?
  let file: InputFile
  let ids: ViewIDs
  /// Later ones hide earlier ones.
  private let models: [YAMLMapping]

  init(planner: Planner, file: InputFile, models: [YAMLMapping], parent: Scope? = nil) {
    self.planner = planner
    self.parent = parent
    self.file = file
    self.models = models
    ids = ViewIDs(parent: parent?.ids)
  }

  func child(models: [YAMLMapping], file: InputFile? = nil) -> Scope {
    Scope(planner: planner, file: file ?? self.file, models: models, parent: self)
  }

  /// The value at a path such as `user.name`, `tags.0` or `tags.count`.
  func value(at path: String, location: SourceLocation) throws -> YAMLNode {
    switch try lookUp(path, location: location) {
    case .found(let node): return node
    case .missing(let name, let candidates):
      var error = InputError.unknown("model value", name, among: candidates(), at: location)
      error.message = "in the case '\(planner.caseName)', \(error.message)"
      throw error
    }
  }

  /// Nil for a value that this model leaves out, if any model of the file has it.
  func optionalValue(at path: String, location: SourceLocation) throws -> YAMLNode? {
    switch try lookUp(path, location: location) {
    case .found(let node): node
    case .missing(let name, _):
      Int(name) != nil || planner.shared.anyModel(has: name)
        ? nil : try value(at: path, location: location)
    }
  }

  private enum Lookup {
    case found(YAMLNode)
    case missing(String, candidates: () -> [String])
  }

  private func lookUp(_ path: String, location: SourceLocation) throws -> Lookup {
    let names = path.split(separator: ".", omittingEmptySubsequences: false).map(String.init)
    guard var node = value(named: names[0]) else { return .missing(names[0]) { self.names } }
    for name in names.dropFirst() {
      guard let inner = node.member(name) else {
        return .missing(name) { node.asMapping?.entries.map(\.key) ?? (node.asSequence == nil ? [] : ["count"]) }
      }
      node = inner
    }
    return .found(node)
  }

  private func value(named name: String) -> YAMLNode? {
    for model in models.reversed() {
      if let entry = model.entry(name) { return entry.value }
    }
    return parent?.value(named: name)
  }

  private var names: [String] { models.flatMap(\.entries).map(\.key) + (parent?.names ?? []) }
}

extension YAMLNode {
  fileprivate func member(_ name: String) -> YAMLNode? {
    guard let items = asSequence else { return asMapping?.entry(name)?.value }
    if name == "count" { return YAMLNode(.scalar(String(items.count)), at: location) }
    return Int(name).flatMap { items.indices.contains($0) ? items[$0] : nil }
  }
}
