import Foundation
import SnapFiles
import SnapModel

/// The parts of this tool that building an app's sources needs: the library's sources and the adapter.
package struct Toolkit {
  static let adapterName: String = "tempura-snap-adapter"

  private let executableFolder: String
  /// The folder of this package's manifest.
  package let library: String

  package init() throws(InputError) {
    executableFolder = FilePath.parent(of: FilePath.resolved("/proc/self/exe") ?? "/")
    let build = FilePath.parent(of: FilePath.parent(of: executableFolder))
    // Installed; built in its own checkout; built as another package's dependency; built by a path dependency.
    let candidates = [
      FilePath.parent(of: executableFolder) + "/share/tempura-snap", FilePath.parent(of: build),
      build + "/checkouts/tempura-snap", (0..<5).reduce(#filePath) { path, _ in FilePath.parent(of: path) },
    ]
    guard let found = candidates.first(where: { FilePath.isFolder($0 + "/Sources/Apple/SnapAppSupport") }) else {
      throw InputError("cannot find the library's sources in \(candidates[0]); install tempura-snap again")
    }
    library = found
  }

  /// What an installation brings. A checkout has none, and its sources are built along with the app's.
  func shippedLibrary() throws(InputError) -> BuiltLibrary? {
    let folder = FilePath.parent(of: executableFolder) + "/lib/tempura-snap"
    return FilePath.isFolder(folder) ? try BuiltLibrary(in: folder) : nil
  }

  /// For a checkout. It is built with the user's toolchain, whose own libraries it links.
  func adapter(buildingIn scratch: String, progress: BuildProgress) throws(InputError) -> String {
    let sibling = "\(executableFolder)/\(Self.adapterName)"
    if FilePath.exists(sibling) { return sibling }
    let build = ["swift", "build", "--package-path", library, "--scratch-path", scratch]
    let failure =
      "cannot build the source adapter, which needs Swift \(SwiftToolchain.oldestVersion) or later on the PATH"
    progress.begin("Building the source adapter")
    try Self.run(build + ["--product", Self.adapterName], failure: failure, progress: progress)
    guard let folder = try ChildProcess(command: build + ["--show-bin-path"]).output() else {
      throw InputError(failure)
    }
    return "\(folder)/\(Self.adapterName)"
  }

  static func run(_ command: [String], environment: [String: String] = [:], failure: String, progress: BuildProgress)
    throws(InputError)
  {
    var tail = OutputTail()
    let process = ChildProcess(command: command, folder: URL(fileURLWithPath: "/"), environment: environment)
    let ending = try process.run { line in
      progress.read(buildLine: line)
      tail.append(line)
      return true
    }
    guard ending == .exited(0) else { throw InputError("\(failure):\(tail)") }
  }
}
