import SnapModel

/// Reads a line of the visual format language, such as `H:|-[title(>=40@750)]-8-[icon]|`.
@MainActor struct VisualFormatParser {
  private typealias Attribute = NSLayoutConstraint.Attribute

  private struct Predicate {
    var relation: NSLayoutConstraint.Relation = .equal
    var constant: CGFloat = 0
    var item: Any?
    var priority: UILayoutPriority = .required
  }

  private let options: NSLayoutConstraint.FormatOptions
  private let metrics: [String: Any]
  private let views: [String: Any]
  private var rest: Substring
  private var isVertical: Bool = false
  private var constraints: [NSLayoutConstraint] = []

  init(_ format: String, options: NSLayoutConstraint.FormatOptions, metrics: [String: Any], views: [String: Any]) {
    self.options = options
    self.metrics = metrics
    self.views = views
    rest = format.filter { !$0.isWhitespace }[...]
  }

  mutating func parse() throws(InputError) -> [NSLayoutConstraint] {
    isVertical = !take("H:") && take("V:")
    let startsAtSuperview = take("|")
    let firstGap = startsAtSuperview ? try gap() : nil
    var previous = try item()
    if startsAtSuperview {
      let edge = firstGap == nil ? edges.startMargin : edges.start
      space(try superview(of: previous), edge, previous, edges.start, by: firstGap ?? [Predicate()])
    }
    while !rest.isEmpty {
      let gap = try gap()
      if take("|") {
        let edge = gap == nil ? edges.endMargin : edges.end
        space(previous, edges.end, try superview(of: previous), edge, by: gap ?? [Predicate()])
        guard rest.isEmpty else { throw unexpected("the end") }
      } else {
        let next = try item()
        space(previous, edges.end, next, edges.start, by: gap ?? [Predicate(constant: SystemSpacing.standard)])
        align(previous, next)
        previous = next
      }
    }
    return constraints
  }

  private var isReversed: Bool { !isVertical && options.contains(.directionRightToLeft) }

  private var edges: (start: Attribute, end: Attribute, startMargin: Attribute, endMargin: Attribute) {
    if isVertical { return (.top, .bottom, .topMargin, .bottomMargin) }
    if isReversed { return (.right, .left, .rightMargin, .leftMargin) }
    if options.contains(.directionLeftToRight) { return (.left, .right, .leftMargin, .rightMargin) }
    return (.leading, .trailing, .leadingMargin, .trailingMargin)
  }

  private mutating func space(_ before: Any, _ end: Attribute, _ after: Any, _ start: Attribute, by gap: [Predicate]) {
    for each in gap {
      if isReversed { add(before, end, each, after, start) } else { add(after, start, each, before, end) }
    }
  }

  private mutating func align(_ first: Any, _ second: Any) {
    for attribute in (Attribute.left.rawValue...Attribute.firstBaseline.rawValue).compactMap(Attribute.init)
    where options.contains(NSLayoutConstraint.FormatOptions(aligning: attribute)) {
      add(first, attribute, Predicate(), second, attribute)
    }
  }

  private mutating func add(_ item: Any, _ own: Attribute, _ predicate: Predicate, _ other: Any?, _ theirs: Attribute) {
    let constraint = NSLayoutConstraint(
      item: item, attribute: own, relatedBy: predicate.relation, toItem: other,
      attribute: other == nil ? .notAnAttribute : theirs, multiplier: 1, constant: predicate.constant)
    constraint.priority = predicate.priority
    constraints.append(constraint)
  }

  private func superview(of item: Any) throws(InputError) -> UIView {
    guard let parent = (item as? UIView)?.superview ?? (item as? UILayoutGuide)?.owningView else {
      throw InputError("'|' stands for a superview, and the view beside it has none")
    }
    return parent
  }

  // MARK: Grammar

  private mutating func item() throws(InputError) -> Any {
    try expect("[")
    let name = word()
    guard let item = views[name] else { throw .unknown("view", name, among: views.keys.sorted()) }
    let size: Attribute = isVertical ? .height : .width
    if take("(") {
      for predicate in try predicates() { add(item, size, predicate, predicate.item, size) }
    }
    try expect("]")
    return item
  }

  /// Nil for the standard gap.
  private mutating func gap() throws(InputError) -> [Predicate]? {
    guard take("-") else { return [Predicate()] }
    if rest.first == "[" || rest.first == "|" { return nil }
    let found = take("(") ? try predicates() : [try predicate()]
    guard found.allSatisfy({ $0.item == nil }) else { throw InputError("a gap cannot be the size of a view") }
    try expect("-")
    return found
  }

  private mutating func predicates() throws(InputError) -> [Predicate] {
    var found = [try predicate()]
    while take(",") { found.append(try predicate()) }
    try expect(")")
    return found
  }

  private mutating func predicate() throws(InputError) -> Predicate {
    var predicate = Predicate()
    if !take("==") { predicate.relation = take("<=") ? .lessThanOrEqual : take(">=") ? .greaterThanOrEqual : .equal }
    let sign: CGFloat = take("-") ? -1 : 1
    let name = word()
    if metrics[name] == nil, let item = views[name] {
      predicate.item = item
    } else {
      predicate.constant = sign * (try number(name))
    }
    if take("@") { predicate.priority = UILayoutPriority(Float(try number(word()))) }
    return predicate
  }

  private func number(_ name: String) throws(InputError) -> CGFloat {
    switch metrics[name] {
    case let real as any BinaryFloatingPoint: return CGFloat(Double(real))
    case let integer as any BinaryInteger: return CGFloat(Double(integer))
    case let number as NSNumber: return CGFloat(number.doubleValue)
    case let priority as UILayoutPriority: return CGFloat(priority.rawValue)
    default:
      guard let value = Double(name), value.isFinite else {
        throw .unknown("metric", name, among: metrics.keys.sorted())
      }
      return CGFloat(value)
    }
  }

  private mutating func word() -> String {
    let word = rest.prefix { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "." }
    rest = rest[word.endIndex...]
    return String(word)
  }

  private mutating func take(_ text: String) -> Bool {
    guard rest.hasPrefix(text) else { return false }
    rest = rest.dropFirst(text.count)
    return true
  }

  private mutating func expect(_ text: String) throws(InputError) {
    guard take(text) else { throw unexpected("'\(text)'") }
  }

  private func unexpected(_ wanted: String) -> InputError {
    InputError("expected \(wanted) \(rest.isEmpty ? "at the end" : "before '\(rest)'")")
  }
}
