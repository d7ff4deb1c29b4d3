@testable import TodoApp

extension AppState {
  /// Computed, so that each snapshot gets it in its own language.
  static var sample: AppState {
    AppState(todos: [
      Todo(id: 1, text: localized("sample.basil"), topic: .home, isDone: true),
      Todo(id: 2, text: localized("sample.invoice"), topic: .work),
      Todo(id: 3, text: localized("sample.train"), topic: .leisure),
      Todo(id: 4, text: localized("sample.bread"), topic: .home, isDone: true),
    ])
  }
}
