import SnapYAML

/// What the cases of one file have in common, so that it is read once.
@MainActor final class SharedInputs {
  private let models: [YAMLNode]
  private var includedFiles: [String: YAMLNode] = [:]

  /// Every key of every model. A condition on any other name is a misspelling, not an optional field.
  private(set) lazy var modelKeys: Set<String> = {
    var keys: Set<String> = []
    var pending = models
    while let node = pending.popLast() {
      pending += node.asSequence ?? []
      for entry in node.asMapping?.entries ?? [] {
        keys.insert(entry.key)
        pending.append(entry.value)
      }
    }
    return keys
  }()

  init(models: [YAMLNode]) {
    self.models = models
  }

  /// The view that an included file holds, alone or as a case file's `view`.
  func view(in file: FilePath) throws -> YAMLNode {
    if let known = includedFiles[file.name] { return known }
    let root = try YAMLNode.read(at: file.url, name: file.name)
    let view = try root.mapping()["view"] ?? root
    includedFiles[file.name] = view
    return view
  }
}
