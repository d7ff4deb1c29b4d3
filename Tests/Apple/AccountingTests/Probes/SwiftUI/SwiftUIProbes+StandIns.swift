import SnapCharts
import SnapSwiftUIStandIns
import SnapWidgetKit

extension SwiftUIProbes {
  /// These are drawn as a labelled box, with a warning.
  static func standIns() {
    vary { Chart(content: alwaysReported(one)) }
    vary { Chart(alwaysReported(items), content: alwaysReported(oneFor)) }
    vary { Chart(alwaysReported(items), id: alwaysReported(byID), content: alwaysReported(oneFor)) }
    vary {
      Map(
        initialPosition: alwaysReported(.automatic), interactionModes: alwaysReported(.pan),
        content: alwaysReported(one))
    }
    vary {
      Map(
        position: alwaysReported(.constant(.automatic)), interactionModes: alwaysReported(.pan),
        content: alwaysReported(one))
    }
    let region = Binding.constant(MKCoordinateRegion())
    vary { Map(coordinateRegion: alwaysReported(region), interactionModes: alwaysReported(.pan)) }
    let marker = { (item: Item) in Marker(coordinate: CLLocationCoordinate2D()) }
    vary {
      Map(
        coordinateRegion: alwaysReported(region), interactionModes: alwaysReported(.pan),
        annotationItems: alwaysReported(items), annotationContent: alwaysReported(marker))
    }
    vary { VideoPlayer(player: alwaysReported(nil), videoOverlay: drawn(one, two)) }
    widgets()
  }

  private static func widgets() {
    let small = WidgetPreviewContext(family: .systemSmall)
    vary { Color.red.previewContext(WidgetPreviewContext(family: drawn(.systemSmall, .systemMedium))) }
    vary { Text("A").containerBackground(drawn(Color.red, .blue), for: .widget).previewContext(small) }
    vary {
      Text("A").containerBackground(for: .widget, alignment: drawn(.top, .bottom), content: drawn(one, two))
        .previewContext(small)
    }
  }
}
