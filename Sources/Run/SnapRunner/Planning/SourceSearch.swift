import Foundation
import SnapModel
import SnapStore

/// Finds the case files, storyboards and XIBs that some paths name.
package struct SourceSearch {
  package private(set) var files: [SourceFile] = []
  package private(set) var errors: [InputError] = []
  private let project: Project
  /// With links followed, so that a loop ends and no file is found twice.
  private var visited: Set<String> = []

  package static let caseFileSuffixes: [String] = [".snap.yaml", ".snap.yml", ".snap.json"]
  package static let interfaceBuilderSuffixes: [String] = [".storyboard", ".xib"]

  package init(_ paths: [String], in project: Project) {
    self.project = project
    for path in paths {
      let location = SourceLocation(file: project.label(of: path))
      if !FilePath.exists(path) {
        errors.append(InputError("there is no such file or folder", at: location))
      } else if FilePath.isFolder(path) {
        search(path, namedBy: path)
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

  private mutating func search(_ folder: String, namedBy start: String) {
    guard visited.insert(FilePath.resolved(folder) ?? folder).inserted else { return }
    guard access(folder, R_OK | X_OK) == 0 else {
      return errors.append(InputError("cannot read the folder", at: SourceLocation(file: project.label(of: folder))))
    }
    for entry in project.folder(at: folder).entries() {
      let path = FilePath.absolute(entry.name, from: folder)
      if project.isExcluded(project.label(of: path)) { continue }
      if entry.isFolder || FilePath.isFolder(path) {
        search(path, namedBy: start)
      } else {
        add(path, namedBy: start)
      }
    }
  }

  private mutating func add(_ path: String, namedBy start: String) {
    guard let kind = Self.kind(of: path), visited.insert(path).inserted else { return }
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
