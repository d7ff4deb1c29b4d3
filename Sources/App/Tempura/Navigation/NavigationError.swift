import Katana
import SnapModel
import SnapSession

/// Why a navigation action's promise was rejected.
public struct NavigationError: Error, CustomStringConvertible {
  public let description: String

  init(_ description: String) {
    self.description = description
  }

  init(unhandled request: NavigationRequest, in route: Route) {
    self.init("nothing handles \(request.debugDescription) in the route \(route)")
  }
}

extension AnySideEffectContext {
  /// Controllers drop the promise of a dispatch, so an error is reported as well as thrown.
  func navigate(_ body: (Navigator) throws -> Void) throws {
    do {
      guard let provider = anyDependencies as? any NavigationProvider else {
        throw NavigationError("cannot navigate: \(type(of: anyDependencies)) is not a NavigationProvider")
      }
      try body(provider.navigator)
    } catch {
      RenderSession.current.fail(appError: "\(error)")
      throw error
    }
  }
}
