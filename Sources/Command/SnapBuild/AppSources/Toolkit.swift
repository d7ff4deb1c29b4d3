import Foundation
import SnapFiles
import SnapModel

/// The parts of this tool that building an app's sources needs: the library's sources and the adapter.
package struct Toolkit {
  private static let adapterName: String = "tempura-snap-adapter"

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

  /// The adapter links the toolchain's own libraries, so an installed tool builds it with the user's toolchain.
  func adapter(buildingIn scratch: String) throws(InputError) -> String {
    let sibling = "\(executableFolder)/\(Self.adapterName)"
    if FilePath.exists(sibling) { return sibling }
    let build = ["swift", "build", "--package-path", library, "--scratch-path", scratch]
    let failure =
      "cannot build the source adapter, which needs Swift \(SwiftToolchain.oldestVersion) or later on the PATH"
    try Self.run(build + ["--product", Self.adapterName], failure: failure)
    guard let folder = try ChildProcess(command: build + ["--show-bin-path"]).output() else {
      throw InputError(failure)
    }
    return "\(folder)/\(Self.adapterName)"
  }

  static func run(_ command: [String], failure: String) throws(InputError) {
    var tail = OutputTail()
    let ending = try ChildProcess(command: command, folder: URL(fileURLWithPath: "/")).run { line in
      tail.append(line)
      return true
    }
    guard ending == .exited(0) else { throw InputError("\(failure):\(tail)") }
  }
}
