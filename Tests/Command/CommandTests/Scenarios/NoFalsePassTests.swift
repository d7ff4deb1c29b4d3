import SnapImage
import TestSupport
import XCTest

final class NoFalsePassTests: XCTestCase {
  private struct Model {
    var color: Int
    var character: Int
    var left: Int

    init(using generator: inout SeededGenerator) {
      color = Int.random(in: 0..<1 << 24, using: &generator)
      character = Int.random(in: 0..<10, using: &generator)
      left = Int.random(in: 0..<20, using: &generator)
    }

    var text: String {
      "{model: {color: '#\(String(1 << 24 | color, radix: 16).dropFirst())', text: a\(character), left: \(left)}}"
    }
  }

  private func write(_ models: [Model], in project: TestProject) throws {
    let view = """
      view:
        type: view
        subviews: [{type: label, id: a, text: "{{ text }}", backgroundColor: "{{ color }}", font: {size: 9}}]
        constraints: [a.top == self.top, a.height == 24, "a.left == self.left + {{ left }}"]
      cases:

      """
    try project.write(view + models.enumerated().map { "  c\($0): \($1.text)\n" }.joined(), to: "Fixtures/a.snap.yaml")
  }

  func testEachOfAThousandSmallestChangesFails() throws {
    let project = try TestProject()
    var generator = SeededGenerator(seed: 9)
    var models = (0..<1000).map { _ in Model(using: &generator) }
    try write(models, in: project)
    try project.run("record").expect(0)
    try project.run("verify").expect(0, saying: "1000 passed")
    for index in models.indices {
      switch index % 4 {
      case 0: models[index].color ^= 1 << (8 * Int.random(in: 0..<3, using: &generator))
      case 1: models[index].character = (models[index].character + Int.random(in: 1..<10, using: &generator)) % 10
      case 2: models[index].left += 1
      default:
        let path = "snapshots/a/c\(index)/tiny_portrait.png"
        var bitmap = try project.bitmap(path)
        let place = Int.random(in: bitmap.pixels.indices, using: &generator)
        bitmap.pixels[place] ^= 1 << (8 * UInt32.random(in: 0..<3, using: &generator))
        let pixels = HandmadePNG(parsing: PNGFile(encoding: bitmap).bytes)["IDAT"]
        try project.write(HandmadePNG(parsing: project.bytes(path)).setting("IDAT", to: pixels).bytes, to: path)
      }
    }
    try write(models, in: project)
    XCTAssertEqual(
      try project.run("verify").expect(1).lines.filter { $0.hasPrefix("1000 ") }, ["1000 snapshots: 1000 changed"])
  }

  func testTheFirstFormatsCaseFileAndReferenceStillVerify() throws {
    let project = try TestProject(settings: nil)
    try project.write(FormatOne.caseFile, to: "Fixtures/a.snap.yaml")
    try project.write(FormatOne.reference, to: "snapshots/a/default/tiny_portrait.png")
    try project.run("verify").expect(0, saying: "1 passed")
  }
}
