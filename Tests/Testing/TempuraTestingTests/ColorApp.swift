import Katana
import Tempura
import TempuraTesting

struct Palette: State {
  var color: UIColor = .white
}

struct Paint: StateUpdater {
  let color: UIColor

  func updateState(_ state: inout Palette) {
    state.color = color
  }
}

final class Dependencies: NavigationProvider {
  let navigator = Navigator()

  init(dispatch: @escaping AnyDispatch, getState: @escaping GetState) {}
}

typealias PaletteStore = Store<Palette, Dependencies>

struct ColorModel: ViewModelWithState {
  let color: UIColor

  init(state: Palette) {
    color = state.color
  }

  init(_ color: UIColor) {
    self.color = color
  }
}

final class ColorView: UIView, ViewControllerModellableView {
  let scrollView = UIScrollView(frame: CGRect(x: 0, y: 30, width: 10, height: 10))
  let button = UIButton(frame: CGRect(x: 90, y: 30, width: 10, height: 10))

  func setup() {
    addSubview(scrollView)
    addSubview(button)
    scrollView.contentSize = CGSize(width: 10, height: 500)
    button.accessibilityIdentifier = "next"
  }

  func style() {}

  func update(oldModel: ColorModel?) {
    backgroundColor = model?.color
  }
}

final class ColorController: ViewController<ColorView>, RoutableWithConfiguration {
  let routeIdentifier: RouteElementIdentifier = "color"

  override func setupInteraction() {
    rootView.button.addAction(UIAction { [unowned self] _ in dispatch(Show("black")) }, for: .touchUpInside)
  }

  var navigationConfiguration: [NavigationRequest: NavigationInstruction] {
    let makeBlack: (Any?) -> UIViewController = { _ in
      let controller = UIViewController()
      controller.view.backgroundColor = .black
      controller.modalPresentationStyle = .fullScreen
      return controller
    }
    return [.show("black"): .presentModally(makeBlack)]
  }
}
