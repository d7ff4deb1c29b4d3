extension ViewType {
  static let all: [ViewType] =
    [
      view, stackView, scrollView, gradientView, label, imageView, textField, textView, control, button, toggle, slider,
      stepper, segmentedControl, pageControl, progressView, activityIndicatorView, visualEffectView, datePicker,
      pickerView, navigationBar, toolbar, tabBar, searchBar, tableView, tableViewCell, collectionView,
      collectionViewCell,
    ] + standIns
}
