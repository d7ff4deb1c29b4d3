extension ViewType {
  static let all: [ViewType] =
    [
      view, stackView, scrollView, gradientView, label, imageView, control, button, toggle, slider, stepper,
      segmentedControl, pageControl, progressView, activityIndicatorView, visualEffectView, datePicker, pickerView,
      textField, textView, navigationBar, toolbar, tabBar, searchBar,
    ] + standIns
}
