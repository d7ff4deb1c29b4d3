extension ViewType {
  static let all: [ViewType] =
    [view, stackView, scrollView, gradientView, label] + standIns
}
