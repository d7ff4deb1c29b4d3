import Tempura

extension Todo: ViewModel {}

final class TodoRow: UIView, ModellableView {
  var didToggle: Interaction?

  private let check = UIButton(type: .custom)
  private let textLabel = UILabel()
  private let topicLabel = UILabel()

  func setup() {
    let row = UIStackView(
      .horizontal, spacing: 14, [check, UIStackView(.vertical, spacing: 2, [textLabel, topicLabel])])
    row.alignment = .center
    addFilling(row, inset: 14)
    check.on(.touchUpInside) { [unowned self] in didToggle?() }
  }

  func style() {
    backgroundColor = .secondarySystemGroupedBackground
    layer.cornerRadius = 16
    check.makeCircle(side: 28)
    check.layer.borderWidth = 2
    check.titleLabel?.font = .systemFont(ofSize: 15, weight: .bold)
    textLabel.font = .systemFont(ofSize: 17)
    textLabel.numberOfLines = 0
    topicLabel.font = .systemFont(ofSize: 13, weight: .medium)
    topicLabel.textColor = .secondaryLabel
  }

  func update(oldModel: Todo?) {
    guard let model else { return }
    check.accessibilityIdentifier = "check-\(model.id)"
    check.accessibilityLabel = model.text
    check.setTitle(model.isDone ? "✓" : nil, for: .normal)
    check.backgroundColor = model.isDone ? model.topic.color : nil
    check.layer.borderColor = model.topic.color.cgColor
    textLabel.text = model.text
    textLabel.textColor = model.isDone ? .secondaryLabel : .label
    topicLabel.text = model.topic.title
  }
}
