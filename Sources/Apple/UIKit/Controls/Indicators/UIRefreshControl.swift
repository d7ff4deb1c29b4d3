import Foundation

private var figures: SystemLook.RefreshControl { SystemLook.current.refreshControl }

/// While it refreshes, it holds its scroll view's content down and shows a spinner in the gap.
open class UIRefreshControl: UIControl {
  open private(set) var isRefreshing: Bool = false
  open var attributedTitle: NSAttributedString? { didSet { setNeedsLayout() } }
  private let spinner: UIActivityIndicatorView = UIActivityIndicatorView(style: .large)
  private let label: UILabel = UILabel()

  open func beginRefreshing() { setRefreshing(true) }
  open func endRefreshing() { setRefreshing(false) }

  open override func willMove(toSuperview newSuperview: UIView?) {
    super.willMove(toSuperview: newSuperview)
    guard isRefreshing else { return }
    makeRoom(-figures.height, in: superview)
    makeRoom(figures.height, in: newSuperview)
  }

  open override func layoutSubviews() {
    super.layoutSubviews()
    label.attributedText = attributedTitle
    label.frame = CGRect(
      x: 0, y: figures.height - figures.titleHeight, width: bounds.width, height: figures.titleHeight)
    spinner.color = tintColor == superview?.tintColor ? nil : tintColor
    spinner.center = CGPoint(x: bounds.midX, y: attributedTitle == nil ? bounds.midY : figures.spinnerCenterAboveTitle)
  }

  override class var elementName: String { "refreshControl" }

  override func setUpBuiltInParts() {
    isHidden = true
    autoresizingMask = .flexibleWidth
    label.font = figures.font.uiFont
    label.textAlignment = .center
    spinner.transform = CGAffineTransform(scaleX: figures.spinnerScale, y: figures.spinnerScale)
    spinner.startAnimating()
    addParts(spinner, label)
  }

  private func setRefreshing(_ refreshes: Bool) {
    guard refreshes != isRefreshing else { return }
    isRefreshing = refreshes
    isHidden = !refreshes
    makeRoom(refreshes ? figures.height : -figures.height, in: superview)
  }

  private func makeRoom(_ distance: CGFloat, in view: UIView?) {
    guard let scrollView = view as? UIScrollView else { return }
    frame = CGRect(x: 0, y: -figures.height, width: scrollView.bounds.width, height: figures.height)
    scrollView.contentInset.top += distance
  }
}

extension UIScrollView {
  public var refreshControl: UIRefreshControl? {
    get { subviews.lazy.compactMap { $0 as? UIRefreshControl }.first }
    set {
      refreshControl?.removeFromSuperview()
      if let newValue { insertSubview(newValue, at: 0) }
    }
  }
}
