import SnapLocale
import SnapModel
import XCTest

final class LocaleTagTests: XCTestCase {
  private func mirrored(_ tags: [String]) -> [String] {
    tags.filter { Environment(screen: .standard, locale: $0).isRightToLeft }
  }

  func testTagsTakeTheirUsualLetterCase() {
    let tags = ["EN", "zh_hant_tw", "AR-U-NU-LATN", "english", "en/..", "en-", ""].map(LocaleTag.canonical)
    XCTAssertEqual(tags, ["en", "zh-Hant-TW", "ar-u-nu-latn", nil, nil, nil, nil])
  }

  func testNoTagThatNamesAReferenceIsRespelled() {
    let tags = [
      "iw", "iw-IL", "in", "ji", "no", "no-NO", "no-bok", "tl", "sh", "mo", "deu", "und", "en-XA", "ar-XB", "en-usa",
      "zh-yue", "zh-cmn-Hans", "art-lojban", "de-DD", "es-419", "de-1996", "en-US-posix", "ca-ES-valencia",
      "en-u-nu-thai-ca-buddhist", "en-x-a", "en-a", "qaa",
    ]
    XCTAssertEqual(tags.map(LocaleTag.canonical), tags)
  }

  func testPartsAreReadFromEverySpelling() {
    let tags = ["zh_hant_tw", "es-419", "ar-u-nu-latn", "ca-ES-valencia", "English", "und", "iw_il", ""]
    XCTAssertEqual(
      tags.map { LocaleTag($0).description }, ["zh-Hant-TW", "es-419", "ar", "ca-ES", "english", "und", "iw-IL", ""])
  }

  func testRightToLeftLanguagesAreMirroredInEveryRegion() {
    let languages = [
      "ar", "ckb", "dv", "fa", "he", "iw", "ks", "lrc", "mzn", "nqo", "ps", "sd", "syr", "ug", "ur", "yi",
    ]
    let tags = languages.flatMap { language in ["", "-IN", "-KZ", "-XB", "-u-nu-latn"].map { language + $0 } }
    XCTAssertEqual(mirrored(tags), tags)
    XCTAssertEqual(mirrored(["en", "en-XA", "arn", "ku", "pa-PK", "az-IR", "zh", "qaa", "und", ""]), [])
  }

  func testAScriptDecidesOverTheLanguage() {
    let tags = ["Adlm", "Arab", "Aran", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"].map { "pa-" + $0 }
    XCTAssertEqual(mirrored(tags + ["ks-Deva", "ar-Latn", "sd-Deva-IN"]), tags)
  }
}
