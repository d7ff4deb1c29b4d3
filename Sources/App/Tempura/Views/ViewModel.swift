import Katana

/// All that a view needs in order to show itself.
public protocol ViewModel {}

/// A view model that is worked out from the app's state.
public protocol ViewModelWithState: ViewModel {
  associatedtype S: State

  init?(state: S)
}

/// State that belongs to one screen, such as its selection.
public protocol LocalState {}

/// A view model that is worked out from the app's state and a screen's own.
public protocol ViewModelWithLocalState: ViewModelWithState {
  associatedtype SS where S == SS
  associatedtype LS: LocalState

  /// `state` is nil until the controller has been connected to its store.
  init?(state: SS?, localState: LS)
}

extension ViewModelWithLocalState {
  /// There is no model without a local state.
  public init?(state: SS) {
    return nil
  }
}
