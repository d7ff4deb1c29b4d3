import Foundation
import SnapModel

extension Array {
  /// `body` may change only its own element.
  func forEachInParallel(_ body: @escaping (Element) -> Void) {
    _ = mapInParallel(body)
  }

  /// Throws the error of the first element that fails.
  func mapInParallel<Output>(_ transform: @escaping (Element) throws(InputError) -> Output) throws(InputError)
    -> [Output]
  {
    let results = mapInParallel { element in Result { () throws(InputError) in try transform(element) } }
    return try results.map { result throws(InputError) in try result.get() }
  }

  /// `map` on every core. `transform` may change only its own element.
  func mapInParallel<Output>(_ transform: @escaping (Element) -> Output) -> [Output] {
    let outputs = Locked([Output?](repeating: nil, count: count))
    let waiting = Locked(indices.makeIterator())
    let work = Locked {
      while let index = waiting.withValue({ $0.next() }) {
        let output = transform(self[index])
        outputs.withValue { $0[index] = output }
      }
    }
    let running = DispatchGroup()
    for _ in 1..<Swift.max(Swift.min(ProcessInfo.processInfo.activeProcessorCount, count), 1) {
      running.enter()
      let thread = Thread {
        work.value()
        running.leave()
      }
      // As large as the main thread's, since parsing recurses as deep as code nests.
      thread.stackSize = 8 << 20
      thread.start()
    }
    work.value()
    running.wait()
    return outputs.value.compactMap { $0 }
  }
}
