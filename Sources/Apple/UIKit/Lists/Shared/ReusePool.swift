/// The registered kinds of view of a list, and the views that wait to be used again.
@MainActor struct ReusePool<View: UIView> {
  enum Source {
    case type(AnyClass)
    case nib(UINib)
  }

  private var sources: [String: Source] = [:]
  private var waiting: [String: [View]] = [:]

  func isRegistered(_ identifier: String) -> Bool { sources[identifier] != nil }

  mutating func register(_ source: Source?, as identifier: String) {
    sources[identifier] = source
    waiting[identifier] = nil
  }

  mutating func keep(_ view: View, as identifier: String?) {
    view.removeFromSuperview()
    if let identifier { waiting[identifier, default: []].append(view) }
  }

  mutating func reuse(_ identifier: String) -> View? {
    waiting[identifier]?.popLast()
  }

  /// Nil if nothing is registered, or if what is registered gives no such view, which fails the list's snapshot.
  func make(_ identifier: String, for list: UIView, instantiate: (View.Type) -> View) -> View? {
    switch sources[identifier] {
    case nil:
      return nil
    case .type(let type):
      if let type = type as? View.Type { return instantiate(type) }
      list.fail("the class registered for '\(identifier)' is not a \(View.self)")
    case .nib(let nib):
      if let view = nib.instantiate(withOwner: nil, options: nil).lazy.compactMap({ $0 as? View }).first { return view }
      list.fail("the nib registered for '\(identifier)' has no \(View.self) at its top level")
    }
    return nil
  }
}
