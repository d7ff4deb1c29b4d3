import Tempura

struct SummaryViewModel: ViewModelWithState {
  let count: String
  let fraction: Float

  init(state: AppState) {
    let done = state.todos.filter(\.isDone).count
    count = SnapshotStrings.format(localized("summary.count"), done, state.todos.count)
    fraction = Float(done) / Float(max(state.todos.count, 1))
  }
}

final class SummaryView: UIView, ViewControllerModellableView {
  private let titleLabel = UILabel()
  private let countLabel = UILabel()
  private let progress = UIProgressView(progressViewStyle: .default)

  func setup() {
    let stack = UIStackView(.vertical, spacing: 4, [titleLabel, countLabel, progress])
    stack.distribution = .equalSpacing
    addFilling(stack, inset: 18)
  }

  func style() {
    backgroundColor = Style.accent
    layer.cornerRadius = 20
    titleLabel.text = localized("summary.title")
    titleLabel.font = .systemFont(ofSize: 14, weight: .medium)
    titleLabel.textColor = UIColor(white: 1, alpha: 0.9)
    countLabel.font = .systemFont(ofSize: 22, weight: .bold)
    countLabel.textColor = .white
    progress.progressTintColor = .white
    progress.trackTintColor = UIColor(white: 1, alpha: 0.3)
  }

  func update(oldModel: SummaryViewModel?) {
    countLabel.text = model?.count
    progress.progress = model?.fraction ?? 0
  }
}

final class SummaryViewController: ViewController<SummaryView> {}
