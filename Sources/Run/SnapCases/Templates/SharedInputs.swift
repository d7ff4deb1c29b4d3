import SnapYAML
import UIKit

/// What the cases of one file have in common, so that it is read once.
@MainActor final class SharedInputs {
  /// Over all the cases so far.
  var plannedNodes: Int = 0
  private var includedFiles: [String: YAMLNode] = [:]
  private var images: [URL: UIImage] = [:]
  private var constraints: [String: ConstraintSyntax] = [:]
  private var unsearched: [(node: YAMLNode, isModel: Bool)]
  private var modelKeys: Set<String> = []

  init(caseFile: YAMLMapping) {
    unsearched = [(YAMLNode(.mapping(caseFile), at: caseFile.location), false)]
  }

  /// Whether any model has this key. A condition on any other name is a misspelling, not an optional field.
  func anyModel(has key: String) -> Bool {
    while !modelKeys.contains(key), let (node, isModel) = unsearched.popLast() {
      unsearched += (node.asSequence ?? []).map { ($0, isModel) }
      for entry in node.asMapping?.entries ?? [] {
        if isModel { modelKeys.insert(entry.key) }
        unsearched.append((entry.value, isModel || ["model", "with", "each"].contains(entry.key)))
      }
    }
    return modelKeys.contains(key)
  }

  /// Every case and every repeated row lists the same few texts. Those with model values in them could be countless.
  func constraint(_ node: YAMLNode) throws -> ConstraintSyntax {
    let mostKept = 1000
    if let text = node.asScalar, let known = constraints[text] { return known }
    let syntax = try ConstraintSyntax(node)
    if let text = node.asScalar, constraints.count < mostKept { constraints[text] = syntax }
    return syntax
  }

  func image(in file: InputFile) -> UIImage? {
    if let known = images[file.url] { return known }
    // A pipe or a device would never end.
    guard (try? file.url.resolvingSymlinksInPath().resourceValues(forKeys: [.isRegularFileKey]))?.isRegularFile == true
    else { return nil }
    images[file.url] = UIImage(contentsOfFile: file.url.path)
    return images[file.url]
  }

  /// The view that an included file holds, alone or as a case file's `view`.
  func view(in file: InputFile) throws -> YAMLNode {
    if let known = includedFiles[file.name] { return known }
    let root = try YAMLNode.read(at: file.url, name: file.name)
    let view = try root.mapping()["view"] ?? root
    includedFiles[file.name] = view
    unsearched.append((root, false))
    return view
  }
}
