import Foundation
import SnapCases
import SnapFiles
import SnapModel
import SnapResources
import SnapRunner

/// The readers that can be fuzzed. Each takes its input as far as the command would.
enum Reader: String, CaseIterable {
  case cases, constraints, storyboards, strings, references, paths, pdf, svg, encoder

  @MainActor func read(_ bytes: [UInt8]) throws {
    switch self {
    case .cases:
      try Self.drawCaseFile(bytes, named: bytes.first == UInt8(ascii: "{") ? "a.snap.json" : "a.snap.yaml")
    case .constraints:
      try Self.drawCaseFile(Self.caseFile(withConstraints: bytes), named: "a.snap.json")
    case .storyboards:
      // Documents are cached by name.
      try Scratch.withFile(bytes, named: "\(UUID()).storyboard") { CaseDrawer.draw(InterfaceBuilderCases.load($0)) }
    case .strings:
      try Self.translate(bytes)
    case .references:
      try ReferenceInput.read(bytes)
    case .paths:
      var input = DrawingInput(bytes)
      try input.draw()
    case .encoder:
      EncoderInput.roundTrip(bytes)
    case .pdf:
      try VectorInput.draw(bytes, format: .pdf)
    case .svg:
      try? VectorInput.drawSymbol(bytes)
      try VectorInput.draw(bytes, format: .svg)
    }
  }

  @MainActor private static func drawCaseFile(_ bytes: [UInt8], named name: String) throws {
    try Scratch.withFile(bytes, named: name) { CaseDrawer.draw(CaseFile.load($0)) }
  }

  /// One constraint a line, among views with the ids that the seeds use.
  private static func caseFile(withConstraints bytes: [UInt8]) -> [UInt8] {
    let lines = bytes.split(separator: UInt8(ascii: "\n")).map { String(decoding: $0, as: UTF8.self) }
    let start = """
      {"view": {"subviews": [
        {"id": "title", "type": "label", "text": "A title that wraps", "numberOfLines": 0},
        {"id": "list", "type": "scrollView", "subviews": [{"id": "card"}]},
        {"id": "row", "each": [1, 2]}
      ], "constraints":
      """
    return start.utf8 + StoredJSON.encode(lines) + "}}".utf8
  }

  private static func translate(_ bytes: [UInt8]) throws {
    let suffix = [UInt8(ascii: "{"): "xcstrings", UInt8(ascii: "<"): "stringsdict"][bytes.first ?? 0] ?? "strings"
    let words = bytes.split { "\"<>".utf8.contains($0) }.map { String(decoding: $0, as: UTF8.self) }
    try Scratch.withFile(bytes, named: "Localizable.\(suffix)") { file in
      let library = ResourceLibrary(roots: [file.url], base: file.projectRoot)
      let locale = ["en", "ar", "de", "en-XA", "ar-XB"][bytes.count % 5]
      for key in words.prefix(40) {
        let found = try library.translation(of: key, in: Environment(screen: .standard, locale: locale))
        guard found.isFound else { continue }
        _ = found.text.string()
        _ = found.text.string(with: [.integer(1), .text(key), .real(-0.5)])
        _ = LocalizedText.filling(found.text.format, with: [.real(.infinity), .integer(.min)], locale: locale)
      }
    }
  }
}
