import SnapModel
import UIKit

extension UIColor {
  /// Drawn as a plain fill, and reported when it is used.
  public convenience init(patternImage image: UIImage) {
    self.init { _ in
      RenderSession.current.report(.standInImage, "a pattern colour is drawn as a plain grey")
      return .systemGray4
    }
  }
}
