import SnapModel

extension CapturedConstraint {
  /// Nil if it ties a view that is not in the tree. `offset` gives a view's place after the holder.
  @MainActor init?(_ constraint: NSLayoutConstraint, offset: (UIView) -> Int?) {
    func end(_ end: LayoutEnd) -> End? {
      guard let offset = end.owningView.flatMap(offset) else { return nil }
      return End(offset: offset, guide: end.guide?.kind.name, attribute: Self.attributes[end.attribute.rawValue])
    }
    let second = end(constraint.second)
    guard let first = end(constraint.first), second != nil || constraint.second.attribute == .notAnAttribute else {
      return nil
    }
    self.init(first, Self.relations[constraint.relation.rawValue + 1], second)
    constant = constraint.constant.native
    multiplier = constraint.multiplier.native
    priority = Double(constraint.priority.rawValue)
    location = constraint.sourceLocation
  }

  private static let relations: [String] = ["<=", "==", ">="]
  private static let attributes: [String] = caseNames(of: NSLayoutConstraint.Attribute.self)
}

extension UILayoutGuide.Kind {
  fileprivate var name: String {
    switch self {
    case .custom: "guide"
    case .safeArea: "safeArea"
    case .margins: "margins"
    case .readable: "readable"
    case .keyboard: "keyboard"
    case .scrollContent: "content"
    case .scrollFrame: "frame"
    }
  }
}

/// By raw value from 0. Reflection is too slow to do for each view of each snapshot.
func caseNames<Value: RawRepresentable<Int>>(of type: Value.Type) -> [String] {
  (0...).lazy.map(Value.init).prefix { $0 != nil }.compactMap { $0.map { "\($0)" } }
}
