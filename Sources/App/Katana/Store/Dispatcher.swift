import Foundation
import SnapModel

/// Takes what is dispatched through the interceptors, and on to the state or to a thread of its own.
///
/// Everything passes the serial queue first, so a side effect sees each update that was dispatched before it.
final class Dispatcher<S: State> {
  typealias Link = (_ next: @escaping StoreInterceptorNext) -> (any Dispatchable) throws -> Void

  private struct Wiring {
    let context: any AnySideEffectContext
    let links: [Link]
  }

  private struct Phase {
    /// Nil until the store is ready.
    var wiring: Wiring?
    var early: [(Wiring) -> Void] = []
  }

  private let cell: StateCell<S>
  private let phase: Locked<Phase> = Locked(Phase())
  private let updates: Context = .custom(queue: DispatchQueue(label: "katana.updates"))
  private let sequentialEffects: Context = .custom(queue: DispatchQueue(label: "katana.sequential-effects"))

  init(cell: StateCell<S>) {
    self.cell = cell
  }

  var isReady: Bool { phase.withValue { $0.wiring != nil } }

  func start(context: any AnySideEffectContext, links: [Link]) {
    let wiring = Wiring(context: context, links: links)
    phase.withValue { phase in
      for work in phase.early { updates.run { work(wiring) } }
      phase = Phase(wiring: wiring)
    }
  }

  func dispatch(_ dispatchable: any Dispatchable) -> Promise<Any> {
    .started { promise in
      let item = (dispatchable as? any SequentialSideEffect)?.dispatched() ?? dispatchable
      self.enqueue { wiring in
        let work = {
          do { try self.intercept(item, wiring, promise) } catch { promise.reject(error) }
        }
        if item is any AnyStateUpdater { return work() }
        (item is any SequentialSideEffect ? self.sequentialEffects : .userInitiated).run(work)
      }
    }
  }

  private func enqueue(_ work: @escaping (Wiring) -> Void) {
    phase.withValue { phase in
      guard let wiring = phase.wiring else { return phase.early.append(work) }
      updates.run { work(wiring) }
    }
  }

  private func intercept(_ item: any Dispatchable, _ wiring: Wiring, _ promise: Promise<Any>) throws {
    let result = Locked<Any>(())
    let isOnUpdateQueue = item is any AnyStateUpdater
    let last: StoreInterceptorNext = { item in
      switch item {
      case let updater as any AnyStateUpdater where isOnUpdateQueue: try self.apply(updater)
      case let effect as any AnySideEffect where !isOnUpdateQueue:
        result.value = try effect.anySideEffect(wiring.context)
      // An interceptor passed on something of the other kind, which belongs on another queue.
      case is any AnyStateUpdater, is any AnySideEffect: _ = self.dispatch(item)
      default: throw StoreError(item, "is neither a state updater nor a side effect")
      }
    }
    try wiring.links.reversed().reduce(last) { next, link in link(next) }(item)
    promise.resolve(result.value)
  }

  private func apply(_ updater: any AnyStateUpdater) throws {
    let updated = updater.updatedState(currentState: cell.state)
    guard let state = updated as? S else { throw StoreError(updater, needs: S.self, got: updated) }
    cell.set(state)
  }
}
