import Foundation
import SnapFiles
import SnapModel

/// A file's words, which tell in a fraction of a parse's time whether it can matter. Comments and strings count as code.
final class UnparsedFile {
  private static let typeKeywords: Set<String> = ["actor", "class", "enum", "extension", "protocol", "struct"]

  let path: String
  let module: String
  private var words: Set<String> = []
  /// The words between a type's keyword and the next colon or brace. So it has each name that is declared or extended.
  /// The empty one stands for any name with no word.
  private(set) var typeNames: Set<String> = [""]
  private var parsed: SourceFile?

  private init(path: String, module: String) throws(InputError) {
    (self.path, self.module) = (path, module)
    let bytes = Array(try TextFile.read(at: URL(fileURLWithPath: path), name: path).utf8)
    for clause in bytes.split(whereSeparator: { $0 == UInt8(ascii: ":") || $0 == UInt8(ascii: "{") }) {
      let clauseWords = Self.words(in: clause)
      words.formUnion(clauseWords)
      typeNames.formUnion(clauseWords.drop { !Self.typeKeywords.contains($0) })
    }
  }

  static func all(at paths: [String], module: String) throws(InputError) -> [UnparsedFile] {
    try paths.mapInParallel { path throws(InputError) in try UnparsedFile(path: path, module: module) }
  }

  /// Parses those that have not been, so each has one `SourceFile` that gathers its changes.
  static func parse(_ files: [UnparsedFile]) throws(InputError) -> [SourceFile] {
    try files.mapInParallel { file throws(InputError) in
      if let parsed = file.parsed { return parsed }
      let parsed = try SourceFile(path: file.path, module: file.module)
      file.parsed = parsed
      return parsed
    }
  }

  /// Those that have all the words of one of the names. A name with no word may be in any file.
  static func among(_ files: [UnparsedFile], mentioning names: some Sequence<String>) -> [UnparsedFile] {
    let phrases = Set(names.map { words(in: Array($0.utf8)[...]) })
    return files.filter { file in phrases.contains { $0.allSatisfy(file.words.contains) } }
  }

  /// How `typeNames` has the type, whose name may be nested or in backticks.
  static func lastWord(of type: String) -> String {
    words(in: Array(type.utf8).split(separator: UInt8(ascii: ".")).last ?? []).last ?? ""
  }

  /// Only ASCII makes words, since other characters may be letters, operators or spaces.
  private static func words(in bytes: ArraySlice<UInt8>) -> [String] {
    bytes.split { $0 >= 0x80 || isalnum(Int32($0)) == 0 }.map { String(decoding: $0, as: UTF8.self) }
  }
}
