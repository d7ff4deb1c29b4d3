import Tempura

enum Filter: String, CaseIterable {
  case all, open, done
}

struct ListLocalState: LocalState {
  var filter: Filter = .all
}

struct ListViewModel: ViewModelWithLocalState {
  let title = localized("list.title")
  let avatar: URL?
  let filter: Filter
  let todos: [Todo]

  init(state: AppState?, localState: ListLocalState) {
    avatar = state?.avatar
    filter = localState.filter
    todos = (state?.todos ?? []).filter { localState.filter == .all || $0.isDone == (localState.filter == .done) }
  }
}

final class ListView: UIView, ViewControllerModellableView {
  var didTapAdd: Interaction?
  var didChooseFilter: CustomInteraction<Filter>?
  var didToggle: CustomInteraction<Int>?

  let scrollView = UIScrollView()
  let titleLabel = UILabel()
  let avatar = RemoteImageView(frame: .zero)
  let summary = ContainerView()
  let rows = UIStackView(.vertical, spacing: 10, [])
  private let filters = UISegmentedControl(items: Filter.allCases.map { localized("list.\($0.rawValue)") })
  private let addButton = UIButton(type: .custom)

  func setup() {
    let header = UIStackView(.horizontal, spacing: 12, [titleLabel, avatar])
    header.alignment = .center
    let column = UIStackView(.vertical, spacing: 16, [header, summary, filters, rows])
    addFilling(scrollView, inset: 0)
    scrollView.addColumn(column)
    scrollView.contentInset.bottom = 64
    scrollView.contentInsetAdjustmentBehavior = .always
    addColumn(addButton)
    NSLayoutConstraint.activate([
      column.topAnchor.constraint(equalTo: scrollView.contentLayoutGuide.topAnchor, constant: 16),
      column.bottomAnchor.constraint(equalTo: scrollView.contentLayoutGuide.bottomAnchor, constant: -16),
      scrollView.contentLayoutGuide.widthAnchor.constraint(equalTo: scrollView.frameLayoutGuide.widthAnchor),
      summary.heightAnchor.constraint(equalToConstant: 104),
      addButton.bottomAnchor.constraint(equalTo: safeAreaLayoutGuide.bottomAnchor, constant: -12),
    ])
    addButton.accessibilityIdentifier = "add"
    addButton.on(.touchUpInside) { [unowned self] in didTapAdd?() }
    filters.accessibilityIdentifier = "filter"
    filters.on(.valueChanged) { [unowned self] in didChooseFilter?(Filter.allCases[filters.selectedSegmentIndex]) }
  }

  func style() {
    scrollView.backgroundColor = .systemGroupedBackground
    titleLabel.font = .systemFont(ofSize: 34, weight: .bold)
    avatar.backgroundColor = .systemFill
    avatar.clipsToBounds = true
    avatar.makeCircle(side: 44)
    addButton.styleAsPrimary(title: localized("list.add"))
  }

  func update(oldModel: ListViewModel?) {
    guard let model else { return }
    titleLabel.text = model.title
    avatar.url = model.avatar
    filters.selectedSegmentIndex = Filter.allCases.firstIndex(of: model.filter) ?? 0
    guard model.todos != oldModel?.todos else { return }
    for row in rows.arrangedSubviews { row.removeFromSuperview() }
    for todo in model.todos { rows.addArrangedSubview(row(for: todo)) }
    if model.todos.isEmpty { rows.addArrangedSubview(EmptyView()) }
  }

  private func row(for todo: Todo) -> TodoRow {
    let row = TodoRow()
    row.setup()
    row.style()
    row.model = todo
    row.didToggle = { [unowned self] in didToggle?(todo.id) }
    return row
  }
}
