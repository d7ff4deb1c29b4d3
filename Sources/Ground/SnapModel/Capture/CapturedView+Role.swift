extension CapturedView {
  /// What a view is to its user. Lint and explanations go by this, whichever framework made the view.
  ///
  /// References store raw values, so one never changes.
  package enum Role: String, Sendable {
    case container
    case text
    case image
    case button
    /// A control that the app draws and sizes itself.
    case customControl
    /// A control that the system sizes, and that says what it is for, such as a segmented control or a bar's item.
    case control
    /// A control that shows only its value, such as a switch, and so needs words beside it.
    case valueControl
    case textField
    case scroller
    /// A scroller that makes its rows only while they show.
    case list
    /// It may reach past the safe area, and content may pass under it.
    case bar
    /// A blur or material, which hides what is behind it.
    case backdrop

    package var isControl: Bool {
      [.button, .customControl, .control, .valueControl, .textField].contains(self)
    }
  }

  /// The role of one of UIKit's views. A reference stores a role only where it is not this one.
  package var standardRole: Role {
    switch type {
    case "label": .text
    case "imageView": .image
    case "button": .button
    case "switch", "slider", "stepper": .valueControl
    case "textField": .textField
    case "scrollView", "textView": .scroller
    case "tableView", "collectionView": .list
    case "navigationBar", "tabBar", "toolbar": .bar
    case "visualEffectView": .backdrop
    case "view": flags.contains(.control) ? .customControl : .container
    default: flags.contains(.control) ? .control : .container
    }
  }
}
