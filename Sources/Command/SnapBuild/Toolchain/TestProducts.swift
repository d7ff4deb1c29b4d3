import Foundation
import SnapModel

/// Finds the test programs that SwiftPM has built. Where they go and what they are called depend on its build system.
///
/// One system makes `<Package>PackageTests.xctest` for all the tests. The other, the default from Swift 6.4, makes
/// `<Target>-test-runner` for each test target, in another folder. So SwiftPM is asked for the folder and the names,
/// and any ending will do. The names also rule out what a renamed package or a deleted target has left behind.
enum TestProducts {
  private struct Manifest: Decodable {
    struct Target: Decodable {
      let name: String
      let type: String
    }

    let name: String
    let targets: [Target]
  }

  /// `flags` are those of the build.
  static func programs(of package: URL, flags: [String]) throws(InputError) -> [URL] {
    let query = ChildProcess(command: ["swift", "package", "dump-package"], folder: package)
    guard let json = try query.output(), let manifest = try? JSONDecoder().decode(Manifest.self, from: Data(json.utf8))
    else { throw silence(about: package) }
    let targets = manifest.targets.filter { $0.type == "test" }.map(\.name)
    return try programs(in: try folder(of: package, flags: flags), package: manifest.name, targets: targets)
  }

  static func folder(of package: URL, flags: [String]) throws(InputError) -> URL {
    let query = ChildProcess(command: ["swift", "build", "--show-bin-path"] + flags, folder: package)
    guard let folder = try query.output() else { throw silence(about: package) }
    return URL(fileURLWithPath: folder, isDirectory: true)
  }

  static func programs(in folder: URL, package: String, targets: [String]) throws(InputError) -> [URL] {
    if targets.isEmpty { return [] }
    let files = (try? FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil)) ?? []
    let owners = [package + "PackageTests"] + targets
    let owned = Dictionary(grouping: files.filter(isProgram)) { file in
      // Of `Tests` and `Tests-UI`, the longer owns `Tests-UI-test-runner`.
      owners.filter { isName(file.lastPathComponent, madeFrom: $0) }.max { $0.count < $1.count }
    }
    func newest(of owner: String) -> URL? { owned[owner]?.max { modificationDate($0) < modificationDate($1) } }
    if targets.allSatisfy({ owned[$0] != nil }) { return targets.compactMap(newest) }
    // Running only some of the targets would pass for running them all.
    guard let whole = newest(of: owners[0]), whole.pathExtension == "xctest" || !targets.contains(owners[0]) else {
      let lost = targets.filter { owned[$0] == nil }.joined(separator: ", ")
      throw InputError("cannot find the test program of \(lost) in \(folder.path)")
    }
    return [whole]
  }

  private static func silence(about package: URL) -> InputError {
    let file = package.appendingPathComponent("Package.swift").path
    return InputError("SwiftPM built the tests, but does not say where they are", at: SourceLocation(file: file))
  }

  private static func isName(_ name: String, madeFrom owner: String) -> Bool {
    name == owner || name.hasPrefix(owner + ".") || name.hasPrefix(owner + "-")
  }

  private static func isProgram(_ file: URL) -> Bool {
    let isRegular = (try? file.resourceValues(forKeys: [.isRegularFileKey]).isRegularFile) == true
    return isRegular && file.pathExtension != "so" && FileManager.default.isExecutableFile(atPath: file.path)
  }

  private static func modificationDate(_ file: URL) -> Date {
    (try? file.resourceValues(forKeys: [.contentModificationDateKey]).contentModificationDate) ?? .distantPast
  }
}
