import Foundation
import SnapFiles
import SnapModel

/// The parts of this tool that building an app's sources needs: the library's sources and the adapter.
struct Toolkit {
  private static let adapterName: String = "tempura-snap-adapter"

  private let executableFolder: String
  /// The folder of this package's manifest.
  let library: String

  init() throws(InputError) {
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
    try Self.run(
      ["swift", "build", "--package-path", library, "--scratch-path", scratch, "--product", Self.adapterName],
      failure: "cannot build the source adapter, which needs Swift 6.2 or later on the PATH")
    return "\(scratch)/debug/\(Self.adapterName)"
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
