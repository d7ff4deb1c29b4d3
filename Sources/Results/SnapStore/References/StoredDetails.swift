import SnapModel

/// What a view painted, as a reference stores it.
struct StoredPaint: Hashable, Sendable, Codable {
  /// By use.
  private var colors: [String: [StoredNumbers]]?
  /// Each is a digest, and then any name.
  private var images: [[String]]?
  private var shadow: String?
  private var shapes: String?

  init(_ paint: CapturedPaint) {
    let byUse = Dictionary(grouping: paint.inks, by: \.use.rawValue)
    colors = byUse.isEmpty ? nil : byUse.mapValues { $0.map { StoredView.numbers($0.color) } }
    images = paint.images.isEmpty ? nil : paint.images.map { [$0.contents] + ($0.name.map { [$0] } ?? []) }
    shadow = paint.shadow
    shapes = paint.shapes
  }

  var captured: CapturedPaint {
    var paint = CapturedPaint()
    for use in CapturedPaint.Use.allCases {
      paint.inks += (colors?[use.rawValue] ?? []).compactMap(StoredView.color).map { CapturedPaint.Ink(use, $0) }
    }
    paint.images = (images ?? []).map { CapturedPaint.Image(name: $0.dropFirst().first, contents: $0.first ?? "") }
    paint.shadow = shadow
    paint.shapes = shapes
    return paint
  }
}

/// The named colours and strings of a snapshot, as a reference stores them.
struct StoredResources: Hashable, Sendable, Codable {
  private var colors: [String: [StoredNumbers]]?
  private var strings: [String: String]?

  init(_ resources: NamedResources) {
    let numbers = resources.colors.mapValues {
      $0.map(StoredView.numbers).sorted { $0.values.lexicographicallyPrecedes($1.values) }
    }
    colors = numbers.isEmpty ? nil : numbers
    strings = resources.strings.isEmpty ? nil : resources.strings
  }

  var captured: NamedResources {
    var resources = NamedResources()
    resources.colors = colors?.mapValues { Set($0.compactMap(StoredView.color)) } ?? [:]
    resources.strings = strings ?? [:]
    return resources
  }
}

/// A constraint is stored as `FIRST RELATION SECOND CONSTANT`, and then `MULTIPLIER PRIORITY` unless they are the usual.
extension CapturedConstraint {
  var storedText: String {
    let numbers = multiplier == 1 && priority == 1000 ? [constant] : [constant, multiplier, priority]
    let words = numbers.map(StoredView.rounded).map { Int(exactly: $0).map(String.init) ?? String($0) }
    return ([first.storedText, relation, second?.storedText ?? "-"] + words).joined(separator: " ")
  }

  init?(storedText: String) {
    let words = storedText.split(separator: " ")
    let numbers = words.dropFirst(3).compactMap { Double($0) }.map(StoredView.rounded)
    guard !numbers.isEmpty, let first = End(storedText: words[0]) else { return nil }
    self.init(first, String(words[1]), End(storedText: words[2]))
    constant = numbers[0]
    if numbers.count == 3 { (multiplier, priority) = (numbers[1], numbers[2]) }
  }
}

/// Such as `2.top` or `0.safeArea.top`.
extension CapturedConstraint.End {
  fileprivate var storedText: String { "\(offset)." + (guide.map { $0 + "." } ?? "") + attribute }

  fileprivate init?(storedText: Substring) {
    let parts = storedText.split(separator: ".").map(String.init)
    guard (2...3).contains(parts.count), let offset = Int32(parts[0]) else { return nil }
    self.init(offset: Int(offset), guide: parts.count == 3 ? parts[1] : nil, attribute: parts[parts.count - 1])
  }
}
