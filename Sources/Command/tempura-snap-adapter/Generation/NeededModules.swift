import Foundation
import SnapAdapterJob
import SnapFiles

/// Picks the modules that the chosen tests need. In doubt it picks more.
struct NeededModules {
  let job: AdapterJob
  let files: [String: [SourceFile]]
  let index: TypeIndex

  func names(importing imports: (AdapterJob.Module) -> Set<String>) -> Set<String> {
    let tests = job.modules.filter(\.isTest)
    let candidates = job.chosenNames.map { name in tests.filter { mayHaveTests(startingWith: name, in: $0) } }
    let chosen = Set(candidates.joined().map(\.name))
    // A name that is nowhere is reported with all the tests at hand.
    if candidates.isEmpty || candidates.contains(where: \.isEmpty) || chosen.count == tests.count {
      return Set(job.modules.map(\.name))
    }
    var needed: Set<String> = []
    var waiting = job.modules.filter { chosen.contains($0.name) || $0.name == job.mainModule }
    while let module = waiting.popLast() {
      guard needed.insert(module.name).inserted else { continue }
      let used = imports(module).union(modulesOfCustomClasses(in: module.resources))
      waiting += job.modules.filter { !$0.isTest && used.contains($0.name) }
    }
    return needed
  }

  private func mayHaveTests(startingWith name: String, in module: AdapterJob.Module) -> Bool {
    // The copy, since the tests of previews are not in the original.
    module.name.hasPrefix(name) || (files[module.name] ?? []).contains { $0.rewritten.containsBytes(of: name) }
  }

  /// A storyboard can show a class of a module that nothing imports.
  private func modulesOfCustomClasses(in resources: [String]) -> [String] {
    let isDocument = { (path: String) in ["storyboard", "xib"].contains(FilePath.pathExtension(of: path)) }
    let inFolders = resources.filter(FilePath.isFolder).flatMap { folder in
      Folder(path: folder, label: folder).files { _, entry in !entry.isHidden }.map { folder + "/" + $0 }
    }
    let classes = (resources + inFolders).filter(isDocument).flatMap { path in
      // The reader of the document reports one that cannot be read.
      let text = (try? TextFile.read(at: URL(fileURLWithPath: path), name: path)) ?? ""
      return text.components(separatedBy: "customClass=").dropFirst().map { rest in
        String(rest.dropFirst().prefix { $0 != "\"" && $0 != "'" })
      }
    }
    let named = Set(classes)
    return index.types.filter { named.contains($0.interfaceName) }.compactMap { $0.file?.module }
  }
}
