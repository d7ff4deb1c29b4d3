import Katana
import Tempura

final class AddItemViewController: ViewControllerWithLocalState<AddItemView> {
  override func setupInteraction() {
    rootView.didType = { [unowned self] text in localState.text = text }
    rootView.didChooseTopic = { [unowned self] topic in localState.topic = topic }
    rootView.didTapSave = { [unowned self] in dispatch(SaveTodo(text: localState.text, topic: localState.topic)) }
    rootView.didTapCancel = { [unowned self] in dispatch(Hide(animated: true)) }
  }
}

extension AddItemViewController: RoutableWithConfiguration {
  var routeIdentifier: RouteElementIdentifier { Screen.addItem.rawValue }

  var navigationConfiguration: [NavigationRequest: NavigationInstruction] {
    [.hide(Screen.addItem): .dismissModally(behaviour: .hard)]
  }
}
