import UIKit

extension ViewType {
  static let imageView: ViewType = ViewType("imageView", parent: .view, make: UIImageView()) {
    [
      .key("image", .image) { $0.image = $1 },
      .key("highlightedImage", .image) { $0.highlightedImage = $1 },
      .key("isHighlighted", .bool) { $0.isHighlighted = $1 },
    ]
  }
}
