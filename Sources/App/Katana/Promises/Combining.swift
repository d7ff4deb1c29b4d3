import SnapModel

/// Every value, in the order given, or the first failure. At most `concurrency` promises are started at once.
public func all<L>(_ promises: Promise<L>..., concurrency: UInt = .max) -> Promise<[L]> {
  all(promises, concurrency: concurrency)
}

public func all<L, S: Sequence>(_ promises: S, concurrency: UInt = .max) -> Promise<[L]> where S.Element == Promise<L> {
  let promises = Array(promises)
  if promises.isEmpty { return Promise(resolved: []) }
  return .started { combined in
    let waiting = Locked(promises[...])
    let unresolved = Locked(promises.count)
    func startNext() {
      waiting.withValue { $0.popFirst() }?.observeValue(failing: combined) { _ in
        let isLast = unresolved.withValue { count in
          count -= 1
          return count == 0
        }
        if isLast { return combined.resolve(promises.compactMap { $0.result }) }
        if concurrency < promises.count { Context.background.run(startNext) }
      }
    }
    for _ in 0..<min(max(concurrency, 1), UInt(promises.count)) { startNext() }
  }
}

/// The outcome of whichever promise settles first.
public func any<L>(in context: Context? = nil, _ promises: Promise<L>...) -> Promise<L> {
  any(in: context, promises)
}

public func any<L>(in context: Context? = nil, _ promises: [Promise<L>]) -> Promise<L> {
  if promises.isEmpty { return Promise(rejected: PromiseError.invalidInput) }
  return .started { first in
    for promise in promises { promise.observe(first.settle) }
  }
}

public func zip<A, B>(in context: Context? = nil, _ a: Promise<A>, _ b: Promise<B>) -> Promise<(A, B)> {
  all(a.void, b.void).chained(in: context ?? .background) { _ in
    a.chained(in: context ?? .background) { first in b.converted { (first, $0) } }
  }
}

public func zip<A, B, C>(
  in context: Context? = nil, a: Promise<A>, b: Promise<B>, c: Promise<C>
) -> Promise<(A, B, C)> {
  zip(in: context, zip(in: context, a, b), c).converted { ($0.0.0, $0.0.1, $0.1) }
}

public func zip<A, B, C, D>(
  in context: Context? = nil, a: Promise<A>, b: Promise<B>, c: Promise<C>, d: Promise<D>
) -> Promise<(A, B, C, D)> {
  zip(in: context, zip(in: context, a: a, b: b, c: c), d).converted { ($0.0.0, $0.0.1, $0.0.2, $0.1) }
}

public enum PromiseResolveType: Sendable {
  case parallel, series
}

public func map<A, B, S: Sequence>(
  _ context: Context? = nil, as type: PromiseResolveType, _ items: S, _ transform: @escaping (A) throws -> Promise<B>
) -> Promise<[B]> where S.Element == A {
  let promises = items.map { item in
    Promise<B>(token: nil) { promise in
      promise.attempt(in: context ?? .background) { try transform(item).observe(promise.settle) }
    }
  }
  return all(promises, concurrency: type == .series ? 1 : .max)
}

public func reduce<A, I, S: Sequence>(
  in context: Context? = nil, _ items: S, _ initial: I, _ transform: @escaping (I, A) throws -> Promise<I>
) -> Promise<I> where S.Element == A {
  items.reduce(Promise(resolved: initial)) { partial, item in
    partial.chained(in: context ?? .main) { try transform($0, item) }
  }
}
