import UIKit

extension UIView {
  @objc func applyTheme() {
    tintColor = .brand
  }
}

extension UILabel {
  override func applyTheme() {
    textColor = UIColor(resource: .brand)
  }
}
