import Foundation
import SnapModel
import TestSupport
import XCTest

@testable import SnapBuild

/// This package's manifest, as the real SwiftPM evaluates it.
final class ManifestTests: XCTestCase {
  private func json(from command: [String]) throws -> [String: Any] {
    let text = try XCTUnwrap(ChildProcess(command: command, folder: Repository.url).output())
    return try XCTUnwrap(JSONSerialization.jsonObject(with: Data(text.utf8)) as? [String: Any])
  }

  private func entries(_ key: String) throws -> [[String: Any]] {
    // The running tests hold the lock on the usual scratch folder.
    let scratch = try ScratchFolder()
    let manifest = try json(from: ["swift", "package", "--scratch-path", scratch.url.path, "dump-package"])
    return try XCTUnwrap(manifest[key] as? [[String: Any]])
  }

  func testItsLibrariesAreThoseOfTheListOfModules() throws {
    let libraries = try entries("products").filter { ($0["type"] as? [String: Any])?["library"] != nil }
    XCTAssertEqual(libraries.compactMap { $0["name"] as? String }.sorted(), LibraryModule.products.sorted())
  }

  func testEachListedModuleIsATargetAndNoAliasIs() throws {
    let targets = Set(try entries("targets").compactMap { $0["name"] as? String })
    XCTAssertEqual(LibraryModule.all.map(\.name).filter { !targets.contains($0) }, [])
    XCTAssertEqual(LibraryModule.all.flatMap(\.aliases).filter(targets.contains), [])
  }

  func testItFindsTheSwiftSyntaxOfTheToolchainInUse() throws {
    let adapter = try XCTUnwrap(entries("targets").first { $0["name"] as? String == "tempura-snap-adapter" })
    let setting = (adapter["settings"] as? [[String: Any]])?.first { $0["tool"] as? String == "swift" }
    let flags = (setting?["kind"] as? [String: [String: [String]]])?["unsafeFlags"]?["_0"]
    let found = URL(fileURLWithPath: try XCTUnwrap(flags?.last))

    let paths = try json(from: ["swiftc", "-print-target-info"])["paths"] as? [String: Any]
    let expected = URL(fileURLWithPath: try XCTUnwrap(paths?["runtimeResourcePath"] as? String) + "/host")
    XCTAssertEqual(found.resolvingSymlinksInPath().path, expected.resolvingSymlinksInPath().path)
    XCTAssertTrue(FileManager.default.fileExists(atPath: found.path + "/libSwiftSyntax.so"))
  }
}
