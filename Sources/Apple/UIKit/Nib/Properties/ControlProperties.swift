import Foundation
import SnapInterfaceBuilder
import SnapModel

@MainActor enum ControlProperties {
  static func apply(_ value: NibValue, to control: UIControl) throws -> Bool {
    switch control {
    case let toggle as UISwitch: try apply(value, toSwitch: toggle)
    case let slider as UISlider: try apply(value, toSlider: slider)
    case let stepper as UIStepper: try apply(value, toStepper: stepper)
    case let segments as UISegmentedControl: try apply(value, toSegments: segments)
    case let pages as UIPageControl: try apply(value, toPages: pages)
    case let picker as UIDatePicker: try apply(value, toPicker: picker)
    default: false
    }
  }

  /// A value is set last, since its range would clamp it.
  static func finish(_ element: InterfaceElement, on control: UIControl) {
    func index(_ name: String) -> Int? { element[name].flatMap { Int($0) } }
    switch control {
    case let slider as UISlider: slider.value = Float(element.number("value") ?? 0)
    case let stepper as UIStepper: stepper.value = element.number("value") ?? 0
    case let segments as UISegmentedControl: segments.selectedSegmentIndex = index("selectedSegmentIndex") ?? -1
    case let pages as UIPageControl: pages.currentPage = index("currentPage") ?? 0
    default: break
    }
  }

  static func apply(_ value: NibValue, toAny control: UIControl) throws -> Bool {
    switch value.name {
    case "enabled": control.isEnabled = try value.bool()
    case "selected": control.isSelected = try value.bool()
    case "highlighted": control.isHighlighted = try value.bool()
    case "contentHorizontalAlignment":
      control.contentHorizontalAlignment = try value.choice([
        "center": .center, "left": .left, "right": .right, "fill": .fill, "leading": .leading, "trailing": .trailing,
      ])
    case "contentVerticalAlignment":
      control.contentVerticalAlignment = try value.choice([
        "center": .center, "top": .top, "bottom": .bottom, "fill": .fill,
      ])
    default: return false
    }
    return true
  }

  static func apply(_ value: NibValue, to indicator: UIActivityIndicatorView) throws -> Bool {
    switch value.name {
    case "style":
      indicator.style = try value.choice([
        "medium": .medium, "large": .large, "gray": .gray, "white": .white, "whiteLarge": .whiteLarge,
      ])
    case "color": indicator.color = try value.color()
    case "hidesWhenStopped": indicator.hidesWhenStopped = try value.bool()
    case "animating": if try value.bool() { indicator.startAnimating() }
    default: return false
    }
    return true
  }

  static func apply(_ value: NibValue, to view: UIProgressView) throws -> Bool {
    switch value.name {
    case "progress": view.progress = try value.float()
    case "progressViewStyle": view.progressViewStyle = try value.choice(["default": .default, "bar": .bar])
    case "progressTintColor": view.progressTintColor = try value.color()
    case "trackTintColor": view.trackTintColor = try value.color()
    default: return false
    }
    return true
  }

  private static func apply(_ value: NibValue, toSwitch toggle: UISwitch) throws -> Bool {
    switch value.name {
    case "on": toggle.isOn = try value.bool()
    case "onTintColor": toggle.onTintColor = try value.color()
    case "thumbTintColor": toggle.thumbTintColor = try value.color()
    // Only the Mac shows these.
    case "title", "preferredStyle": break
    default: return false
    }
    return true
  }

  private static func apply(_ value: NibValue, toSlider slider: UISlider) throws -> Bool {
    switch value.name {
    case "value": slider.value = try value.float()
    case "minValue": slider.minimumValue = try value.float()
    case "maxValue": slider.maximumValue = try value.float()
    case "minimumValueImage": slider.minimumValueImage = try value.image()
    case "maximumValueImage": slider.maximumValueImage = try value.image()
    case "minimumTrackTintColor": slider.minimumTrackTintColor = try value.color()
    case "maximumTrackTintColor": slider.maximumTrackTintColor = try value.color()
    case "thumbTintColor": slider.thumbTintColor = try value.color()
    default: return false
    }
    return true
  }

  private static func apply(_ value: NibValue, toStepper stepper: UIStepper) throws -> Bool {
    switch value.name {
    case "value": stepper.value = Double(try value.number())
    case "minimumValue": stepper.minimumValue = Double(try value.number())
    case "maximumValue": stepper.maximumValue = Double(try value.number())
    case "stepValue": stepper.stepValue = Double(try value.number())
    default: return false
    }
    return true
  }

  private static func apply(_ value: NibValue, toSegments control: UISegmentedControl) throws -> Bool {
    switch value.name {
    case "segments":
      for segment in try value.element().children { try add(value.sibling("segment", element: segment), to: control) }
    case "selectedSegmentTintColor": control.selectedSegmentTintColor = try value.color()
    case "apportionsSegmentWidthsByContent": control.apportionsSegmentWidthsByContent = try value.bool()
    case "selectedSegmentIndex", "segmentControlStyle": break
    default: return false
    }
    return true
  }

  private static func add(_ segment: NibValue, to control: UISegmentedControl) throws {
    let index = control.numberOfSegments
    control.insertSegment(withTitle: nil, at: index, animated: false)
    try segment.eachProperty { value in
      switch value.name {
      case "title":
        guard try segment.element()["image"] == nil else { break }
        control.setTitle(try value.text(key: "segmentTitles[\(index)]"), forSegmentAt: index)
      case "image": control.setImage(try value.image(in: segment.element()), forSegmentAt: index)
      case "width": control.setWidth(try value.number(), forSegmentAt: index)
      case "enabled": control.setEnabled(try value.bool(), forSegmentAt: index)
      default: return false
      }
      return true
    }
  }

  private static func apply(_ value: NibValue, toPages control: UIPageControl) throws -> Bool {
    switch value.name {
    case "numberOfPages": control.numberOfPages = try value.count()
    case "currentPage": control.currentPage = try value.count()
    case "hidesForSinglePage": control.hidesForSinglePage = try value.bool()
    case "pageIndicatorTintColor": control.pageIndicatorTintColor = try value.color()
    case "currentPageIndicatorTintColor": control.currentPageIndicatorTintColor = try value.color()
    default: return false
    }
    return true
  }

  private static func apply(_ value: NibValue, toPicker picker: UIDatePicker) throws -> Bool {
    switch value.name {
    case "datePickerMode":
      picker.datePickerMode = try value.choice([
        "time": .time, "date": .date, "dateAndTime": .dateAndTime, "countDownTimer": .countDownTimer,
      ])
    case "style":
      picker.preferredDatePickerStyle = try value.choice([
        "automatic": .automatic, "wheels": .wheels, "compact": .compact, "inline": .inline,
      ])
    case "minuteInterval": picker.minuteInterval = try value.count()
    case "countDownDuration": picker.countDownDuration = Double(try value.integer())
    case "date": if value.owner["useCurrentDate"] == "NO" { picker.date = try value.date() }
    case "minimumDate": picker.minimumDate = try value.date()
    case "maximumDate": picker.maximumDate = try value.date()
    case "useCurrentDate": break
    default: return false
    }
    return true
  }
}
