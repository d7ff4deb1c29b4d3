import UIKit

@objc protocol ReceiptDelegate {
  @objc optional func receiptWasPaid(_ receipt: ReceiptViewController)
  @objc optional func title(for receipt: ReceiptViewController) -> String
}

extension Notification.Name {
  static let orderDidGrow = Notification.Name("orderDidGrow")
}

final class ReceiptViewController: UIViewController {
  @IBOutlet private weak var titleLabel: UILabel!
  @IBOutlet private(set) weak var dateLabel: UILabel!
  @IBOutlet private(set) weak var stamp: StampView!
  let countLabel = UILabel()
  weak var delegate: ReceiptDelegate?
  private var count = 1 {
    didSet { showCount() }
  }

  override func viewDidLoad() {
    super.viewDidLoad()
    #if os(iOS)
      titleLabel.text = delegate?.title?(for: self) ?? NSLocalizedString("receipt.title", comment: "")
    #endif
    let formatter = DateFormatter()
    formatter.dateStyle = .long
    dateLabel.text = formatter.string(from: Date())

    let more = UIButton(type: .system)
    more.accessibilityIdentifier = "more"
    more.setTitle(String(localized: "receipt.more"), for: .normal)
    more.addTarget(self, action: #selector(addItem), for: .touchUpInside)
    let views: [String: UIView] = ["date": dateLabel, "count": countLabel, "more": more]
    for row in [countLabel, more] {
      row.translatesAutoresizingMaskIntoConstraints = false
      view.addSubview(row)
    }
    NSLayoutConstraint.activate(
      NSLayoutConstraint.constraints(withVisualFormat: "V:[date]-24-[count]", metrics: nil, views: views)
        + NSLayoutConstraint.constraints(
          withVisualFormat: "H:|-[count]-(>=8)-[more]-|", options: .alignAllCenterY, metrics: nil, views: views))
    NotificationCenter.default.addObserver(
      self, selector: #selector(orderDidGrow(_:)), name: .orderDidGrow, object: nil)
    showCount()
    for subview in view.subviews { subview.applyTheme() }
  }

  private func showCount() {
    countLabel.text = String.localizedStringWithFormat(NSLocalizedString("receipt.count", comment: ""), count)
  }

  @objc private func addItem() {
    UISelectionFeedbackGenerator().selectionChanged()
    count += 1
  }

  @objc private func orderDidGrow(_ note: Notification) {
    count += note.userInfo?["items"] as? Int ?? 0
  }

  @IBAction private func pay(_ sender: UIButton) {
    Analytics.track("pay")
    sender.isEnabled = false
    UIViewPropertyAnimator(duration: 0.3, curve: .easeOut) { self.stamp.alpha = 1 }.startAnimation()
    delegate?.receiptWasPaid?(self)
  }
}
