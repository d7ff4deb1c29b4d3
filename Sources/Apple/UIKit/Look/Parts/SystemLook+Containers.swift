import Foundation
import SnapModel

extension SystemLook {
  /// Alerts and action sheets.
  package struct Alert: Sendable {
    package var width: CGFloat
    package var popoverWidth: CGFloat
    /// With its margins.
    package var widestActionSheet: CGFloat
    /// Around and between its plates.
    package var actionSheetMargin: CGFloat
    package var fieldFont: Font
    package var radius: CGFloat
    package var material: UIBlurEffect.Style
    package var cancelPlateColor: UIColor
    package var headerTop: CGFloat
    package var actionSheetHeaderTop: CGFloat
    package var headerBottom: CGFloat
    package var actionSheetHeaderBottom: CGFloat
    package var textMargin: CGFloat
    package var textGap: CGFloat
    package var gapAboveFields: CGFloat
    package var fieldHeight: CGFloat
    package var gapBelowFields: CGFloat
    package var buttonHeight: CGFloat
    package var actionSheetButtonHeight: CGFloat
    package var leastTitleScale: CGFloat
    package var buttonMargin: CGFloat
    /// Nil for rows between hairlines.
    package var pills: AlertPills?
  }

  /// An alert of glass, with a capsule for each action. An action sheet then looks the same, and points at its source.
  package struct AlertPills: Sendable {
    /// From the plate's edge.
    package var margin: CGFloat
    package var gap: CGFloat
    package var fill: UIColor
    package var weight: UIFont.Weight
    package var messageStyle: UIFont.TextStyle
  }

  package struct Sheet: Sendable {
    /// Over what a sheet or an alert covers.
    package var dimming: UIColor
    package var grabberSize: CGSize
    package var grabberTop: CGFloat
    package var radius: CGFloat
    package var mediumDetentShare: CGFloat
    /// From the safe area to a full-height sheet.
    package var topGap: CGFloat
    package var topGapWithHomeButton: CGFloat
    /// The presenter shows behind a full-height sheet as the top of a smaller card.
    package var presenterColor: UIColor
    /// Of a page sheet that floats.
    package var pageWidth: CGFloat
    package var floatingMargin: CGFloat
    /// From this width, a floating sheet's content has the regular size class.
    package var regularWidth: CGFloat
    package var presenterInset: CGFloat
    package var presenterRise: CGFloat
    package var presenterHeight: CGFloat
    package var formSize: CGSize
    package var showsPresenter: Bool = true
    /// Of a sheet in the middle of a large screen. Nil for `radius`.
    package var floatingRadius: CGFloat?
    /// Beside and under a sheet below its full height, which is then of glass. Nil where it stays attached.
    package var partialMargin: CGFloat?
  }

  package struct Popover: Sendable {
    /// For content that prefers none.
    package var size: CGSize
    package var arrowLength: CGFloat
    package var margins: UIEdgeInsets
    package var radius: CGFloat
    package var shadow: Shadow
    /// From a corner to the arrow's middle, at least.
    package var arrowClearance: CGFloat
  }

  package struct SplitView: Sendable {
    package var primaryWidth: CGFloat
    package var supplementaryWidth: CGFloat
  }
}
