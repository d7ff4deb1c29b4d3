import UIKit

extension ViewType {
  static let label: ViewType = ViewType("label", parent: .view, make: UILabel()) {
    [
      .key("font", .font) { $0.font = $1 },
      .key("textColor", .color) { $0.textColor = $1 },
      .key("textAlignment", .textAlignment) { $0.textAlignment = $1 },
      .key("lineBreakMode", .lineBreakMode) { $0.lineBreakMode = $1 },
      .key("numberOfLines", .count) { $0.numberOfLines = $1 },
      .key("adjustsFontSizeToFitWidth", .bool) { $0.adjustsFontSizeToFitWidth = $1 },
      .key("minimumScaleFactor", .fraction) { $0.minimumScaleFactor = $1 },
      .key("allowsDefaultTighteningForTruncation", .bool) { $0.allowsDefaultTighteningForTruncation = $1 },
      .key("adjustsFontForContentSizeCategory", .bool) { $0.adjustsFontForContentSizeCategory = $1 },
      .key("preferredMaxLayoutWidth", .length) { $0.preferredMaxLayoutWidth = $1 },
      .key("isEnabled", .bool) { $0.isEnabled = $1 },
      .key("text", .text) { $0.text = $1 },
      .key("attributedText", .attributedText) { $0.attributedText = $1 },
    ]
  }
}
