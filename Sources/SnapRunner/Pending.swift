import SnapImage
import SnapModel
import UIKit

final class Renderer {
  func digest(of list: DisplayList) throws(InputError) -> Digest { try render(list).digest }
  func render(_ list: DisplayList) throws(InputError) -> (bitmap: Bitmap, digest: Digest) {
    throw InputError("drawing is not built yet")
  }
}
final class UINavigationController: UIViewController {
  convenience init(rootViewController: UIViewController) {
    self.init()
    rootViewController.present(self, animated: false)
  }
}
final class UITabBarController: UIViewController {
  var viewControllers: [UIViewController] = [] { didSet { present(self, animated: false) } }
}
enum UIModalPresentationStyle { case pageSheet }
extension UIViewController {
  var modalPresentationStyle: UIModalPresentationStyle {
    get { .pageSheet }
    set {}
  }
}
extension UIViewController {
  func present(_ other: UIViewController, animated: Bool) {
    RenderSession.current.fail(InputError("containers are not built yet"))
  }
}
