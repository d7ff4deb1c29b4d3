import UIKit

/// Shown in place of a list with no rows.
final class EmptyView: UIView {
  let emblem = UILabel()

  override init(frame: CGRect) {
    super.init(frame: frame)
    emblem.text = "✓"
    emblem.font = .systemFont(ofSize: (Style.emblemSide / 2).rounded(), weight: .semibold)
    emblem.textAlignment = .center
    emblem.textColor = Style.accent
    emblem.backgroundColor = Style.accent.withAlphaComponent(0.15)
    emblem.clipsToBounds = true
    emblem.makeCircle(side: Style.emblemSide)
    let message = UILabel()
    message.text = localized("list.empty")
    message.textColor = .secondaryLabel
    message.textAlignment = .center
    message.numberOfLines = 0
    let stack = UIStackView(.vertical, spacing: 14, [emblem, message])
    stack.alignment = .center
    addFilling(stack, inset: 24)
  }

  required init?(coder: NSCoder) {
    return nil
  }
}
