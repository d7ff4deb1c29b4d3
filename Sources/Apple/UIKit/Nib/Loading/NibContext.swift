import Foundation
import SnapInterfaceBuilder
import SnapModel

/// What the loaders of one scene, and of the scenes inside it, have in common.
@MainActor package final class NibContext {
  package enum Mode: Sendable {
    /// No app code runs: classes are UIKit's own, and placeholders apply.
    case canvas
    /// As in the app: its classes, outlets and actions, and no placeholders.
    case runTime
  }

  let mode: Mode
  /// Set by a fault that makes the picture worthless, so that loading stops early.
  private(set) var hasFailed: Bool = false
  private var viewCount: Int = 0
  private var reported: Set<String> = []
  /// Every loader so far, outermost first. The objects that they made keep them alive.
  private var loaders: [Weak] = []

  private struct Weak {
    weak var loader: NibLoader?
  }

  package init(_ mode: Mode) {
    self.mode = mode
    if mode == .runTime { InterfaceRegistry.appClassesAreLoaded }
  }

  /// The loaded view with this outlet name, id or label, in that order of preference.
  package func view(named name: String, at location: SourceLocation?) throws(InputError) -> UIView {
    var known: [String] = []
    for loader in loaders.compactMap(\.loader) {
      let names = loader.viewNames
      let matches = names.filter { $0.name == name }
      if let best = matches.first {
        guard matches.contains(where: { $0.kind == best.kind && $0.view !== best.view }) else { return best.view }
        let ids = matches.compactMap(\.view.snapshotID).joined(separator: ", ")
        throw InputError("'\(name)' names several views; use one of their ids: \(ids)", at: location)
      }
      known += names.map(\.name)
    }
    throw .unknown("outlet, label or id", name, among: known, at: location)
  }

  func add(_ loader: NibLoader) {
    loaders.append(Weak(loader: loader))
  }

  func fail(_ error: InputError) {
    hasFailed = true
    RenderSession.current.fail(error)
  }

  func countView(at location: SourceLocation) {
    viewCount += 1
    if viewCount > Limit.views.maximum { fail(Limit.views.error(at: location)) }
  }

  func isFirstReport(of subject: String) -> Bool { reported.insert(subject).inserted }
}
