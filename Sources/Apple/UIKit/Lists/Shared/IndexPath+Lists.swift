extension IndexPath {
  public init(row: Int, section: Int) { self.init(indexes: [section, row]) }
  public init(item: Int, section: Int) { self.init(indexes: [section, item]) }

  public var section: Int {
    get { first ?? 0 }
    set { self = IndexPath(item: item, section: newValue) }
  }
  public var item: Int {
    get { count > 1 ? self[1] : 0 }
    set { self = IndexPath(item: newValue, section: section) }
  }
  public var row: Int {
    get { item }
    set { item = newValue }
  }

  /// Whether a list with these sections' counts has the item.
  func exists(in counts: [Int]) -> Bool {
    counts.indices.contains(section) && (0..<counts[section]).contains(item)
  }

  var nameInMessages: String { "item \(item) of section \(section)" }
}

extension NSIndexPath {
  public var section: Int { index(atPosition: 0) }
  public var row: Int { index(atPosition: 1) }
  public var item: Int { row }

  public convenience init(row: Int, section: Int) { self.init(indexes: [section, row], length: 2) }
  public convenience init(item: Int, section: Int) { self.init(row: item, section: section) }
}
