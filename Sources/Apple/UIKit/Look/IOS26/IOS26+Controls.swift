import Foundation
import SnapModel

extension SystemLook.Control {
  package static let ios26: Self = SystemLook.changing(Self.ios18) {
    // Unconfirmed.
    $0.thumbShadow = Shadow(color: Color(white: 0, alpha: 0.12), offset: Size(width: 0, height: 2), radius: 4)
  }
}

extension SystemLook.Toggle {
  package static let ios26: Self = SystemLook.changing(Self.ios18) {
    $0.size = CGSize(width: 63, height: 28)
    $0.thumbSize = CGSize(width: 37, height: 24)
    $0.offColor = .tertiaryLabel
  }
}

extension SystemLook.Slider {
  package static let ios26: Self = SystemLook.changing(Self.ios18) {
    $0.height = 34
    $0.alignmentInsets = .zero
    $0.sideInset = 0
    $0.trackHeight = 6
    $0.thumbSize = CGSize(width: 37, height: 24)
    $0.thumbInset = 0
  }
}

extension SystemLook.Stepper {
  package static let ios26: Self = SystemLook.changing(Self.ios18) {
    $0.radius = 16
    $0.dividerSize = CGSize(width: 1, height: 24)
  }
}

extension SystemLook.SegmentedControl {
  package static let ios26: Self = SystemLook.changing(Self.ios18) {
    $0.radius = 16
    $0.dividerColor = .clear
    // Unconfirmed.
    $0.thumbRadius = 14
  }
}

extension SystemLook.TextField {
  package static let ios26: Self = SystemLook.changing(Self.ios18) {
    // Unconfirmed.
    $0.roundedExtraWidth = 28
  }
}

extension SystemLook.ConfiguredButton {
  package static let ios26: Self = SystemLook.changing(Self.ios18) {
    // Unconfirmed.
    $0.prefersCapsule = true
  }
}

extension SystemLook.PageControl {
  package static let ios26: Self = SystemLook.changing(Self.ios18) {
    $0.pitch = 53.0 / 3
    $0.padding = 20
    $0.height = 77.0 / 3
    $0.dotSide = 23.0 / 3
  }
}

extension SystemLook.Wheels {
  package static let ios26: Self = SystemLook.changing(Self.ios18) {
    // Unconfirmed.
    $0.bandRadius = 17
  }
}

extension SystemLook.DatePicker {
  package static let ios26: Self = SystemLook.changing(Self.ios18) {
    // Unconfirmed.
    $0.pillRadius = 17
  }
}
