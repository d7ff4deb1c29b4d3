import UIKit

func localized(_ key: String) -> String {
  SnapshotStrings.localized(key)
}

enum Style {
  static let accent = UIColor.systemIndigo
  static let margin: CGFloat = 20
  static let widestColumn: CGFloat = 640
  /// Read once in a process, as apps often do.
  static let emblemSide: CGFloat = min(UIScreen.main.bounds.width * 0.3, 200).rounded()
}

extension Topic {
  var title: String { localized("topic.\(rawValue)") }

  var color: UIColor {
    switch self {
    case .home: .systemTeal
    case .work: .systemOrange
    case .leisure: .systemPink
    }
  }
}

extension UIStackView {
  convenience init(_ axis: NSLayoutConstraint.Axis, spacing: CGFloat, _ views: [UIView]) {
    self.init(arrangedSubviews: views)
    self.axis = axis
    self.spacing = spacing
  }
}

extension UIView {
  func addFilling(_ view: UIView, inset: CGFloat) {
    view.translatesAutoresizingMaskIntoConstraints = false
    addSubview(view)
    NSLayoutConstraint.activate([
      view.topAnchor.constraint(equalTo: topAnchor, constant: inset),
      view.leadingAnchor.constraint(equalTo: leadingAnchor, constant: inset),
      view.trailingAnchor.constraint(equalTo: trailingAnchor, constant: -inset),
      view.bottomAnchor.constraint(equalTo: bottomAnchor, constant: -inset),
    ])
  }

  /// Centres `view` across this one, at a width that stays readable on an iPad.
  func addColumn(_ view: UIView) {
    view.translatesAutoresizingMaskIntoConstraints = false
    addSubview(view)
    let fullWidth = view.widthAnchor.constraint(equalTo: widthAnchor, constant: -2 * Style.margin)
    fullWidth.priority = .required - 1
    NSLayoutConstraint.activate([
      fullWidth, view.widthAnchor.constraint(lessThanOrEqualToConstant: Style.widestColumn),
      view.centerXAnchor.constraint(equalTo: centerXAnchor),
    ])
  }

  func makeCircle(side: CGFloat) {
    layer.cornerRadius = side / 2
    widthAnchor.constraint(equalToConstant: side).isActive = true
    heightAnchor.constraint(equalToConstant: side).isActive = true
  }
}

extension UIButton {
  func styleAsPrimary(title: String) {
    setTitle(title, for: .normal)
    setTitleColor(.white, for: .normal)
    titleLabel?.font = .systemFont(ofSize: 17, weight: .semibold)
    backgroundColor = Style.accent
    layer.cornerRadius = 16
    heightAnchor.constraint(equalToConstant: 52).isActive = true
  }
}

extension UIControl {
  func on(_ event: Event, _ handler: @escaping () -> Void) {
    addAction(UIAction { _ in handler() }, for: event)
  }
}
