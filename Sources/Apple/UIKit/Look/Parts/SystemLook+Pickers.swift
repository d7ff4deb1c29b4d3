import Foundation

extension SystemLook {
  /// The drums of a picker.
  package struct Wheels: Sendable {
    package var size: CGSize
    package var rowHeight: CGFloat
    package var font: Font
    /// What the selection's band adds to a row's height.
    package var bandPadding: CGFloat
    /// Both sides together.
    package var sideClearance: CGFloat
    package var bandFill: UIColor
    package var bandRadius: CGFloat
    /// As a share of the height.
    package var drumRadius: CGFloat
    package var unselectedScale: CGFloat
    /// Of a row seen edge on.
    package var edgeAlpha: CGFloat
    /// What a row gains as it turns to the front.
    package var facingAlpha: CGFloat
  }

  package struct DatePicker: Sendable {
    package var countDownWheelWidth: CGFloat
    package var dateWheelWidth: CGFloat
    package var timeWheelWidth: CGFloat
    package var periodWheelWidth: CGFloat
    package var monthWheelWidth: CGFloat
    package var dayWheelWidth: CGFloat
    package var yearWheelWidth: CGFloat
    /// The compact style shows the date and the time each on a pill.
    package var pillFont: Font
    package var pillFill: UIColor
    package var pillRadius: CGFloat
    package var pillGap: CGFloat
    package var compactHeight: CGFloat
    /// Both sides together.
    package var pillPadding: CGFloat
    package var pillHeight: CGFloat
    /// Beside the inline style's heading and time.
    package var monthMargin: CGFloat
    package var headingTop: CGFloat
    /// What the heading leaves of the width.
    package var headingClearance: CGFloat
    package var headingHeight: CGFloat
    package var headingFont: Font
    package var gridMargin: CGFloat
    package var weekdayFont: Font
    package var weekdayTop: CGFloat
    package var weekdayHeight: CGFloat
    package var timeRowHeight: CGFloat
    package var gridTop: CGFloat
    /// Above and below together.
    package var gridClearance: CGFloat
    /// From the trailing edge.
    package var nextArrowStart: CGFloat
    package var arrowWidth: CGFloat
    package var largestDaySide: CGFloat
    package var chosenDayAlpha: CGFloat
    package var previousArrowStart: CGFloat
    package var dayFont: Font
    package var chosenDayFont: Font
    /// Of the inline style, without the time.
    package var monthSize: CGSize
  }
}
