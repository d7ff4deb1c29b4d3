import Foundation
import SnapFiles
import SnapModel

/// What `swiftc -print-target-info` says of a toolchain.
struct TargetInformation: Decodable {
  struct Target: Decodable {
    let triple: String
  }

  struct Paths: Decodable {
    let runtimeResourcePath: String
  }

  let compilerVersion: String
  let target: Target
  let paths: Paths

  /// That of the toolchain on the `PATH`.
  static func current() throws(InputError) -> TargetInformation {
    let text = try? ChildProcess(command: ["swiftc", "-print-target-info"]).output()
    guard let information: TargetInformation = StoredJSON.decode(Array((text ?? "").utf8)) else {
      throw InputError("Swift tests need Swift \(SwiftToolchain.oldestVersion) or later on the PATH")
    }
    return information
  }

  /// A compiler reads only the modules that the same compiler wrote, wherever it is installed.
  var identity: String { "\(compilerVersion) for \(target.triple)" }

  /// Whether it comes with lld, which links an app's tests in half the time that the default does.
  var hasQuickLinker: Bool { FilePath.exists(paths.runtimeResourcePath + "/../../bin/ld.lld") }

  /// For a program that links the toolchain's SwiftSyntax, and was built where the toolchain had another path.
  var hostEnvironment: [String: String] {
    let own = ["host", "linux"].map { "\(paths.runtimeResourcePath)/\($0)" }
    let inherited = ProcessInfo.processInfo.environment["LD_LIBRARY_PATH"].flatMap { $0.isEmpty ? nil : [$0] } ?? []
    return ["LD_LIBRARY_PATH": (own + inherited).joined(separator: ":")]
  }
}
