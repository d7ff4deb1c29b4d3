import MapKit
import SafariServices
import WebKit

final class ShopViewController: UIViewController {
  override func loadView() {
    let stack = UIStackView(arrangedSubviews: [MKMapView(), WKWebView()])
    stack.axis = .vertical
    stack.distribution = .fillEqually
    view = stack
  }

  func showWebsite(_ address: URL) {
    present(SFSafariViewController(url: address), animated: true)
  }
}
