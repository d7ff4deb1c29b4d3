/// A property that decides where things go, so that without it a change would show only in its effects.
///
/// References store raw values, so one never changes.
package enum ViewSetting: String, CaseIterable, Sendable {
  case axis, spacing, alignment, distribution, margins, lines, shrinks, textAlignment, lineBreaks, contentMode, clips
  case horizontalHugging, verticalHugging, horizontalResistance, verticalResistance

  /// A captured view leaves out a setting that has this value.
  package var defaultValue: String {
    switch self {
    case .axis: "horizontal"
    case .spacing: "0"
    case .alignment, .distribution: "fill"
    case .margins: "the default"
    case .lines: "1"
    case .shrinks, .clips: "off"
    case .textAlignment: "natural"
    case .lineBreaks: "byTruncatingTail"
    case .contentMode: "scaleToFill"
    case .horizontalHugging, .verticalHugging: "250"
    case .horizontalResistance, .verticalResistance: "750"
    }
  }
}
