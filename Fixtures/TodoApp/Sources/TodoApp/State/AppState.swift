import Foundation
import Katana

enum Topic: String, CaseIterable {
  case home, work, leisure
}

struct Todo: Equatable {
  let id: Int
  var text: String
  var topic: Topic
  var isDone = false
}

struct AppState: State {
  var todos: [Todo] = []
  var avatar: URL? = URL(string: "https://images.example.com/people/avatar.png")
}

struct AddTodo: StateUpdater {
  let text: String
  let topic: Topic

  func updateState(_ state: inout AppState) {
    let id = (state.todos.map(\.id).max() ?? 0) + 1
    state.todos.insert(Todo(id: id, text: text, topic: topic), at: 0)
  }
}

struct ToggleTodo: StateUpdater {
  let id: Int

  func updateState(_ state: inout AppState) {
    guard let index = state.todos.firstIndex(where: { $0.id == id }) else { return }
    state.todos[index].isDone.toggle()
  }
}
