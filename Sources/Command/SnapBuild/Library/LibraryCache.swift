import Foundation
import SnapFiles
import SnapImage
import SnapModel

/// Finds a build of the installed library that the user's toolchain can read, and makes one if there is none.
struct LibraryCache {
  let shipped: BuiltLibrary
  /// The folder of the library's manifest.
  let sources: String
  let progress: BuildProgress

  func library(for toolchain: TargetInformation) throws(InputError) -> BuiltLibrary {
    if toolchain.identity == shipped.toolchain.identity { return shipped }
    let folder = "\(try Self.root())/library-\(Digest(of: shipped.digest + toolchain.identity))"
    if !FilePath.isFolder(folder) {
      progress.notice(
        "tempura-snap was built with \(shipped.toolchain.compilerVersion), and yours is \(toolchain.compilerVersion). "
          + "Its library is built once for yours, which takes some minutes, and kept in \(folder).")
      progress.begin("Building tempura-snap's library")
      let scratch = folder + ".build"
      try Toolkit.run(
        [sources + "/Tools/build-library", folder, scratch], failure: "cannot build tempura-snap's library",
        progress: progress)
      try? FileManager.default.removeItem(atPath: scratch)
    }
    return try BuiltLibrary(in: folder)
  }

  private static func root() throws(InputError) -> String {
    let environment = ProcessInfo.processInfo.environment
    let candidates = [environment["XDG_CACHE_HOME"], environment["HOME"].map { $0 + "/.cache" }]
    guard let caches = candidates.compactMap(\.self).first(where: { $0.hasPrefix("/") }) else {
      throw InputError("there is no folder to keep tempura-snap's library in; set XDG_CACHE_HOME or HOME")
    }
    return caches + "/tempura-snap"
  }
}
