import SnapWidgetKit
import XCTest

/// The test's screen is nearest to 320 by 568 points, where a small widget is 141 square.
final class WidgetTests: XCTestCase {
  private struct Entry: TimelineEntry {
    let date = Date(timeIntervalSince1970: 0)
    let title: String
  }

  private struct Provider: TimelineProvider {
    func placeholder(in context: Context) -> Entry { Entry(title: "") }
    func getSnapshot(in context: Context, completion: @escaping (Entry) -> Void) {}
    func getTimeline(in context: Context, completion: @escaping (Timeline<Entry>) -> Void) {}
  }

  private struct Family: View {
    @Environment(\.widgetFamily) var family

    var body: some View { Text("\(family.description)") }
  }

  private struct Clock: Widget {
    var body: some WidgetConfiguration {
      StaticConfiguration(kind: "clock", provider: Provider()) { box($0.title) }.contentMarginsDisabled()
    }
  }

  @MainActor func testContentKeepsItsMarginsAndTheBackgroundFillsThem() async throws {
    let shown = Shown {
      ZStack {
        box("content").containerBackground(Color.pureBlue, for: .widget)
          .previewContext(WidgetPreviewContext(family: .systemSmall))
      }.atTopLeading
    }
    XCTAssertEqual(shown.frame("content"), [16, 16, 109, 109])
    XCTAssertEqual(try [shown.pixel(8, 70), shown.pixel(1, 1), shown.pixel(145, 70)], [0x0000FF, 0xFFFFFF, 0xFFFFFF])
    XCTAssertEqual(shown.warnings, [])
  }

  @MainActor func testALockScreenWidgetKnowsItsFamilyAndReportsItself() async {
    let shown = Shown { Family().previewContext(WidgetPreviewContext(family: .accessoryInline)) }
    XCTAssertEqual(shown.texts, ["accessoryInline"])
    XCTAssertEqual(shown.warnings, ["a Lock Screen widget is drawn in grey, with no wallpaper in it"])
  }

  @MainActor func testEachEntryOfATimelineIsACase() async throws {
    let shown = Shown {}
    let preview = _Preview(as: .systemMedium) {
      Clock()
    } timeline: {
      Entry(title: "noon")
      Entry(title: "night")
    }
    XCTAssertEqual(preview.cases.map(\.settings.name), ["Clock systemMedium", "Clock systemMedium"])
    shown.window.rootViewController = preview.cases[1].makeSubject() as? UIViewController
    XCTAssertEqual(shown.frame("night").suffix(2), [292, 141])
  }
}
