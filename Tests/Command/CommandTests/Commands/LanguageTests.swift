import XCTest

final class LanguageTests: XCTestCase {
  func testAllIsEveryLanguageThatHasAStringsFile() throws {
    let project = try TestProject()
    for folder in ["Base", "en", "pt_BR", "de"] { try project.write("", to: "\(folder).lproj/Localizable.strings") }
    let names = ["", "_de", "_pt-BR"].map { "box/default/tiny_portrait" + $0 }
    try project.writeBox()
    XCTAssertEqual(try project.run("list", "--locale", "all").expect(0).lines, names)
    try project.writeBox(adding: "matrix: {locales: all}")
    XCTAssertEqual(try project.run("list").expect(0).lines, names)
    try project.writeBox(adding: "matrix: {locales: [de, all, en-XA]}")
    XCTAssertEqual(try project.run("list").expect(0).lines.count, 4)
  }

  func testACatalogsSpecifiersMayHaveNames() throws {
    let values = [
      ("%1$(count)lld posts by %2$(name)@", "3 posts by Ann"), ("%2$(name)@: %1$(count)03lld", "Ann: 003"),
      ("%(count)lld by %(name)@, all %(count)lld", "3 by Ann, all 3"), ("%lld%%(or)so", "3%(or)so"),
    ]
    let project = try TestProject()
    try project.write("view: {type: label, text: {key: posts, arguments: [3, Ann]}}", to: "Fixtures/a.snap.yaml")
    for (value, shown) in values {
      let entry = #"{"localizations": {"en": {"stringUnit": {"state": "translated", "value": "\#(value)"}}}}"#
      try project.write(#"{"sourceLanguage": "en", "strings": {"posts": \#(entry)}}"#, to: "Localizable.xcstrings")
      try project.run("layout", "--format", "json").expect(0, saying: #""text":"\#(shown)""#)
    }
  }
}
