/// The name of an SF Symbol, taken apart: `bell.slash.circle.fill` is a figure with a slash, in a filled circle.
struct SymbolName {
  /// A key of `SymbolNames.icons`; nil if the name has no match.
  private(set) var figure: String?
  /// `circle` or `square`.
  private(set) var enclosure: String?
  /// A key of `SymbolNames.icons`, or empty for a plain dot.
  private(set) var badge: String?
  private(set) var isSlashed: Bool = false
  let isFilled: Bool
  /// The whole name, without `fill` and with `left` and `right` for its directions.
  let plain: String

  private static let directions: [Substring: Substring] = ["forward": "right", "backward": "left"]

  init(_ name: String) {
    var parts = Array(name.split(separator: ".").prefix(20))
    isFilled = parts.contains("fill")
    parts.removeAll { $0 == "fill" }
    // At the start of a name they mean fast forward and rewind.
    parts = parts.prefix(1) + parts.dropFirst().map { Self.directions[$0] ?? $0 }
    plain = parts.joined(separator: ".")
    while let last = parts.last {
      figure = Self.known(parts)
      if figure != nil { break }
      if let start = parts.firstIndex(where: { $0.hasSuffix("badge") }), start > 0 {
        badge = Self.known(parts[(start + 1)...].prefix(1)) ?? ""
        parts.removeSubrange(start...)
        continue
      }
      if last == "slash" { isSlashed = true }
      if enclosure == nil, !isSlashed, parts.count > 1, last == "circle" || last == "square" {
        enclosure = String(last)
      }
      // Any other word only refines the figure, as in `iphone.gen2`.
      parts.removeLast()
    }
  }

  private static func known(_ parts: some Sequence<Substring>) -> String? {
    let name = parts.joined(separator: ".")
    return SymbolNames.icons[name] == nil ? nil : name
  }
}
