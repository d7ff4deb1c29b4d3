import Foundation
import SnapFiles
import SnapModel

/// This library's modules and the adapter, already compiled. `Tools/build-library` writes the folder.
struct BuiltLibrary {
  let folder: String
  let toolchain: TargetInformation
  /// Of the sources that it was built from.
  let digest: String
  private let graph: LibraryGraph

  init(in folder: String) throws(InputError) {
    self.folder = folder
    toolchain = try Self.decode("toolchain.json", in: folder)
    graph = try Self.decode("manifest.json", in: folder)
    digest = try Self.words(of: "digest", in: folder).joined()
  }

  var adapter: String { "\(folder)/\(Toolkit.adapterName)" }

  /// For the compiler, to import the library.
  func importFlags() throws(InputError) -> [String] { ["-I\(folder)/modules"] + (try headerFlags()) }

  /// For `swift build`, to compile against the library and to link `products` with all that they need.
  ///
  /// They go on the command line, since the targets that SwiftPM generates to run tests take no flags from a manifest.
  func buildFlags(linking products: [String]) throws(InputError) -> [String] {
    // SwiftPM does not watch these modules. The name makes it compile again when they are others.
    var flags = ["-Xswiftc", "-I\(folder)/modules", "-Xswiftc", "-DTEMPURA_SNAP_LIBRARY_\(digest)"]
    flags += try headerFlags()
    var (objects, libraries): ([String], Set<String>) = ([], [])
    for target in graph.targets(below: products) where target.hasCode {
      objects.append("\(folder)/objects/\(target.name).o")
      libraries.formUnion(target.linkedLibraries.map { "-l" + $0 })
      libraries.formUnion(try Self.words(of: "objects/\(target.name).links", in: folder))
    }
    return flags + (objects + libraries.sorted()).flatMap { ["-Xlinker", $0] }
  }

  private func headerFlags() throws(InputError) -> [String] {
    try Self.words(of: "header-flags", in: folder).flatMap { ["-Xcc", $0] }
  }

  private static func read(_ file: String, in folder: String) throws(InputError) -> [UInt8] {
    guard let bytes = try Folder.read("\(folder)/\(file)", label: "\(folder)/\(file)") else {
      throw damage(to: file, in: folder)
    }
    return bytes
  }

  private static func words(of file: String, in folder: String) throws(InputError) -> [String] {
    String(decoding: try read(file, in: folder), as: UTF8.self).split(whereSeparator: \.isWhitespace).map(String.init)
  }

  private static func decode<Value: Decodable>(_ file: String, in folder: String) throws(InputError) -> Value {
    guard let value: Value = StoredJSON.decode(try read(file, in: folder)) else { throw damage(to: file, in: folder) }
    return value
  }

  private static func damage(to file: String, in folder: String) -> InputError {
    InputError(
      "the file is missing or damaged; install tempura-snap again, or delete this folder if it is in a cache",
      at: SourceLocation(file: "\(folder)/\(file)"))
  }
}
