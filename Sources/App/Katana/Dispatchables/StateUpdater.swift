import SnapModel
import SnapSession

public protocol AnyStateUpdater: Dispatchable {
  func updatedState(currentState: any State) -> any State
}

/// One change to the state. A store applies these one at a time, in the order they were dispatched.
public protocol StateUpdater: AnyStateUpdater {
  associatedtype StateType: State

  func updateState(_ state: inout StateType)
}

extension StateUpdater {
  public func updatedState(currentState: any State) -> any State {
    guard var state = currentState as? StateType else {
      RenderSession.current.fail(appError: StoreError(self, needs: StateType.self, got: currentState).description)
      return currentState
    }
    updateState(&state)
    return state
  }
}
