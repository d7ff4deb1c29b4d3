import Tempura

struct Draft: LocalState {
  var text = ""
  var topic: Topic = .home
}

struct AddItemViewModel: ViewModelWithLocalState {
  let draft: Draft

  init(state: AppState?, localState: Draft) {
    draft = localState
  }
}

final class AddItemView: UIView, ViewControllerModellableView {
  var didType: CustomInteraction<String>?
  var didChooseTopic: CustomInteraction<Topic>?
  var didTapSave: Interaction?
  var didTapCancel: Interaction?

  private let titleLabel = UILabel()
  private let cancelButton = UIButton(type: .system)
  private let fieldBox = UIView()
  private let field = UITextField()
  private let chips = Topic.allCases.map { (topic: $0, button: UIButton(type: .custom)) }
  private let saveButton = UIButton(type: .custom)

  func setup() {
    let topics = UIStackView(.horizontal, spacing: 8, chips.map(\.button))
    topics.distribution = .fillEqually
    let header = UIStackView(.horizontal, spacing: 12, [titleLabel, cancelButton])
    let column = UIStackView(.vertical, spacing: 16, [header, fieldBox, topics])
    cancelButton.setContentHuggingPriority(.required, for: .horizontal)
    fieldBox.addFilling(field, inset: 16)
    addColumn(column)
    addColumn(saveButton)
    NSLayoutConstraint.activate([
      column.topAnchor.constraint(equalTo: safeAreaLayoutGuide.topAnchor, constant: Style.margin),
      topics.heightAnchor.constraint(equalToConstant: 44),
      saveButton.bottomAnchor.constraint(equalTo: keyboardLayoutGuide.topAnchor, constant: -12),
    ])
    field.accessibilityIdentifier = "text"
    field.on(.editingChanged) { [unowned self] in didType?(field.text ?? "") }
    saveButton.accessibilityIdentifier = "save"
    saveButton.on(.touchUpInside) { [unowned self] in didTapSave?() }
    cancelButton.on(.touchUpInside) { [unowned self] in didTapCancel?() }
    for (topic, button) in chips {
      button.accessibilityIdentifier = topic.rawValue
      button.on(.touchUpInside) { [unowned self] in didChooseTopic?(topic) }
    }
  }

  func style() {
    backgroundColor = .systemGroupedBackground
    tintColor = Style.accent
    titleLabel.text = localized("add.title")
    titleLabel.font = .systemFont(ofSize: 24, weight: .bold)
    cancelButton.setTitle(localized("add.cancel"), for: .normal)
    cancelButton.titleLabel?.font = .systemFont(ofSize: 17)
    fieldBox.backgroundColor = .secondarySystemGroupedBackground
    fieldBox.layer.cornerRadius = 16
    field.placeholder = localized("add.placeholder")
    field.font = .systemFont(ofSize: 17)
    saveButton.styleAsPrimary(title: localized("add.save"))
    for (topic, button) in chips {
      button.setTitle(topic.title, for: .normal)
      button.setTitleColor(.label, for: .normal)
      button.titleLabel?.font = .systemFont(ofSize: 15, weight: .semibold)
      button.layer.cornerRadius = 22
      button.layer.borderColor = topic.color.cgColor
    }
  }

  func update(oldModel: AddItemViewModel?) {
    guard let draft = model?.draft else { return }
    field.text = draft.text
    saveButton.isEnabled = !draft.text.isEmpty
    saveButton.alpha = draft.text.isEmpty ? 0.4 : 1
    for (topic, button) in chips {
      button.backgroundColor = topic.color.withAlphaComponent(topic == draft.topic ? 0.3 : 0.12)
      button.layer.borderWidth = topic == draft.topic ? 2 : 0
    }
  }
}
