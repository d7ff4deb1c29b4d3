import Foundation
import SnapFiles
import TestSupport
import XCTest

final class WalkTests: XCTestCase {
  private func folder(_ files: [String], links: [String: String] = [:]) throws -> ScratchFolder {
    let folder = try ScratchFolder()
    for file in files { try folder.write("", to: file) }
    for (link, target) in links {
      try FileManager.default.createSymbolicLink(atPath: folder[link].path, withDestinationPath: target)
    }
    return folder
  }

  func testLinksAreListedAndNotFollowed() throws {
    let scratch = try folder(["b/2", "b/1", "a", "c/3"], links: ["b/link": "../c"])
    let folder = Folder(path: scratch.url.path, label: ".")
    XCTAssertEqual(folder.files(), ["a", "b/1", "b/2", "b/link", "c/3"])
    XCTAssertEqual(folder.files(under: "b") { file, _ in file != "b/2" }, ["b/1", "b/link"])
    XCTAssertEqual(folder.files(under: "missing") + folder.files(under: "a"), [])
    withExtendedLifetime(scratch) {}
  }

  func testFollowingLinksEntersEachFolderOnce() throws {
    let scratch = try folder(["a/1", "c/2"], links: ["a/loop": "..", "b": "c", "d": "a/1", "e": "e"])
    var walker = FolderWalker(followsLinks: true)
    var files: [String] = []
    for root in [scratch.url.path, scratch["c"].path] {
      walker.walk(root) { item in
        if item.entry.kind == .file { files.append(item.pathFromRoot) }
        return true
      }
    }
    XCTAssertEqual(files, ["a/1", "b/2", "d"])
    withExtendedLifetime(scratch) {}
  }

  func testOnlyFoldersInACatalogAreAssetSets() throws {
    let scratch = try folder(["A.xcassets/G/H/a.imageset/x", "A.xcassets/b.colorset/x", "c.imageset/x"])
    var walker = FolderWalker(followsLinks: true)
    var sets: [AssetSet] = []
    walker.walk(scratch.url.path) { item in
      if let set = AssetSet(item) { sets.append(set) }
      return true
    }
    XCTAssertEqual(sets.map(\.name), ["a", "b"])
    XCTAssertEqual(sets.map(\.kind), [.image, .color])
    XCTAssertEqual(sets.map(\.groups), [[scratch["A.xcassets/G"].path, scratch["A.xcassets/G/H"].path], []])
  }

  func testSwiftFilesLeaveOutHiddenOnesAndSourcesAlsoManifests() throws {
    let scratch = try folder(["A.swift", "._A.swift", ".build/B.swift", "Old/C.swift", "Package.swift", "D.txt"])
    let root = scratch.url.path
    XCTAssertEqual(SwiftFiles.all(in: [root]), ["A.swift", "Old/C.swift", "Package.swift"].map { root + "/" + $0 })
    XCTAssertEqual(SwiftFiles.sources(in: [root], excluding: [root + "/Ol*"]), [scratch["A.swift"].path])
  }
}
