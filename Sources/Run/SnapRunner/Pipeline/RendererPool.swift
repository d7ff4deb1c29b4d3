import Foundation
import SnapModel
import SnapRaster

/// Lends each thread a renderer whose caches are already warm.
final class RendererPool: @unchecked Sendable {
  private let lock: NSLock = NSLock()
  private var idle: [Renderer] = []

  func use<Value>(_ body: (Renderer) throws(InputError) -> Value) throws(InputError) -> Value {
    let renderer = lock.withLock { idle.popLast() } ?? Renderer()
    defer { lock.withLock { idle.append(renderer) } }
    return try body(renderer)
  }
}
