import Katana
import Tempura

final class ListViewController: ViewControllerWithLocalState<ListView> {
  lazy var summary = SummaryViewController(store: store)

  override func setup() {
    add(summary, in: rootView.summary)
  }

  override func setupInteraction() {
    rootView.didTapAdd = { [unowned self] in dispatch(Show(Screen.addItem, animated: true)) }
    rootView.didToggle = { [unowned self] id in dispatch(ToggleTodo(id: id)) }
    rootView.didChooseFilter = { [unowned self] filter in localState.filter = filter }
  }
}

extension ListViewController: RoutableWithConfiguration {
  var routeIdentifier: RouteElementIdentifier { Screen.list.rawValue }

  var navigationConfiguration: [NavigationRequest: NavigationInstruction] {
    [
      .show(Screen.addItem): .presentModally { [unowned self] _ in
        AddItemViewController(store: store, localState: Draft())
      }
    ]
  }
}
