import Foundation
import SnapFiles
import SnapModel

/// Finds the case files, storyboards and XIBs that some paths name.
package struct SourceSearch {
  package private(set) var files: [SourceFile] = []
  package private(set) var errors: [InputError] = []
  private let project: Project
  private var added: Set<String> = []

  package static let caseFileSuffixes: [String] = [".snap.yaml", ".snap.yml", ".snap.json"]
  package static let interfaceBuilderSuffixes: [String] = [".storyboard", ".xib"]

  package init(_ paths: [String], in project: Project) {
    self.project = project
    var walker = FolderWalker(followsLinks: true)
    for path in paths {
      let location = SourceLocation(file: project.label(of: path))
      if !FilePath.exists(path) {
        errors.append(InputError("there is no such file or folder", at: location))
      } else if FilePath.isFolder(path) {
        walker.walk(path) { visit($0, namedBy: path) }
      } else if Self.kind(of: path) != nil {
        add(path, namedBy: FilePath.parent(of: path))
      } else {
        let suffixes = (Self.caseFileSuffixes + Self.interfaceBuilderSuffixes).joined(separator: ", ")
        errors.append(InputError("not a case file, storyboard or XIB; their names end in \(suffixes)", at: location))
      }
    }
  }

  package static func kind(of path: String) -> SourceFile.Kind? {
    let name = path.lowercased()
    if caseFileSuffixes.contains(where: name.hasSuffix) { return .caseFile }
    return interfaceBuilderSuffixes.contains(where: name.hasSuffix) ? .interfaceBuilder : nil
  }

  /// Returns whether to look inside.
  private mutating func visit(_ item: FolderWalker.Item, namedBy start: String) -> Bool {
    let label = project.label(of: item.path)
    guard item.isRoot || !project.isExcluded(label) else { return false }
    guard item.entry.isFolder else {
      add(item.path, namedBy: start)
      return false
    }
    if access(item.path, R_OK | X_OK) == 0 { return true }
    let error = InputError("cannot read the folder", at: SourceLocation(file: label))
    if !errors.contains(error) { errors.append(error) }
    return false
  }

  private mutating func add(_ path: String, namedBy start: String) {
    guard let kind = Self.kind(of: path), added.insert(path).inserted else { return }
    let base = FilePath.isInside(path, project.root) ? project.root : start
    var parts = FilePath.components(of: FilePath.relative(path, to: base))
    if parts.first == Project.defaultPath[...] { parts.removeFirst() }
    if kind == .interfaceBuilder { parts.removeAll { $0 == "Base.lproj" } }
    let suffix = Self.caseFileSuffixes.first(where: path.lowercased().hasSuffix) ?? ""
    files.append(
      SourceFile(
        kind: kind, url: URL(fileURLWithPath: path, isDirectory: false), name: project.label(of: path),
        suite: String(parts.joined(separator: "/").dropLast(suffix.count)),
        projectRoot: URL(fileURLWithPath: project.root, isDirectory: true)))
  }
}

extension Project {
  package static let defaultPath: String = "Fixtures"

  /// Where cases are looked for when the command line names no path.
  package var defaultPaths: [String] {
    paths ?? [path(Self.defaultPath)].filter(FilePath.exists)
  }

  /// As in `.gitignore`, a pattern with no slash is for a name at any depth, and any other for a path from the root.
  package func isExcluded(_ label: String) -> Bool {
    let name = String(FilePath.components(of: label).last ?? "")
    if exclude.contains(where: { $0.matches($0.pattern.contains("/") ? label : name) }) { return true }
    let path = path(label)
    return path == snapshots || path == output
  }
}
