import Foundation
import SnapFiles

/// What the rewrites need to know of our UIKit, read from its sources so that the two cannot drift apart.
struct Library {
  private(set) var protocolFiles: [SourceFile] = []
  private(set) var superclasses: [String: String] = ["FBSnapshotTestCase": "XCTestCase"]
  /// The names of `UIColor`'s and `UIImage`'s own type properties, which no asset may take.
  private(set) var reservedAssetNames: Set<String> = []

  init(at root: String, cache: PlainBodyCache? = nil) {
    var protocolPaths: [String] = []
    for path in SwiftFiles.all(in: [root + "/Sources/Apple/UIKit"]).sorted() {
      guard let source = try? Data(contentsOf: URL(fileURLWithPath: path)) else { continue }
      if !Self.lines(after: "public protocol ", in: source).isEmpty { protocolPaths.append(path) }
      for words in Self.lines(after: "open class ", in: source)
      where words.count > 1 && words[0].first?.isUppercase == true {
        superclasses[words[0]] = words[1]
      }
      let name = FilePath.name(of: path)
      guard name.contains("UIColor") || name.contains("UIImage") else { continue }
      for marker in ["static let ", "static var ", "class var "] {
        reservedAssetNames.formUnion(Self.lines(after: marker, in: source).compactMap(\.first))
      }
    }
    let parsed = protocolPaths.mapInParallel { try? SourceFile(path: $0, module: "UIKit", cache: cache) }
    protocolFiles = parsed.compactMap { $0 }
  }

  /// The words that follow each occurrence, to the end of its line. Parsing every file would add a second to each run.
  private static func lines(after marker: String, in source: Data) -> [[String]] {
    var (found, start): ([[String]], Int) = ([], 0)
    while let range = source.range(of: Data(marker.utf8), in: start..<source.count) {
      start = range.upperBound
      let line = String(decoding: source[start...].prefix { $0 != UInt8(ascii: "\n") }, as: UTF8.self)
      found.append(line.split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map(String.init))
    }
    return found
  }
}
