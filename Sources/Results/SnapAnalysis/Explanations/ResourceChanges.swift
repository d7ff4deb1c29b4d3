import SnapModel
import SnapStore

/// Finds the asset or string behind a changed colour or text.
///
/// A name is blamed only when both snapshots looked it up, and it went from the old value to the new one.
struct ResourceChanges {
  /// Each value as `#RRGGBB`, with any alpha.
  private let oldColors: [String: Set<String>]
  private let newColors: [(name: String, values: Set<String>)]
  private let oldStrings: [String: String]
  private let newStrings: [(key: String, text: String)]

  init(from old: [NamedResources], to new: [NamedResources]) {
    let (old, new) = (NamedResources(joining: old), NamedResources(joining: new))
    oldColors = old.colors.mapValues { Set($0.map(Wording.color)) }
    newColors = new.colors.map { ($0.key, Set($0.value.map(Wording.color))) }.sorted { $0.name < $1.name }
    oldStrings = old.strings
    newStrings = new.strings.map { ($0.key, $0.value) }.sorted { $0.key < $1.key }
  }

  /// The colour assets that have other values, whether or not a view is known to show them.
  var changedColors: [Cause] {
    newColors.compactMap { name, values in
      guard let old = oldColors[name], let before = old.subtracting(values).min(),
        let after = values.subtracting(old).min()
      else { return nil }
      return Cause(.color, named: name, detail: "from \(before) to \(after)")
    }
  }

  func name(of color: Color) -> String? {
    newColors.first { $0.values.contains(Wording.color(color)) }?.name
  }

  /// One with no name has neither text nor place yet.
  func cause(from before: Color?, to after: Color?) -> Cause {
    let (before, after, newColor) = (Wording.color(before), Wording.color(after), after)
    let literal = "a colour changed from \(before) to \(after)"
    // A view may give an asset another alpha, so the second try leaves that out.
    for length in [9, 7] {
      for (name, values) in newColors {
        guard let old = oldColors[name],
          let from = old.subtracting(values).filter({ $0.prefix(length) == before.prefix(length) }).min(),
          let to = values.subtracting(old).filter({ $0.prefix(length) == after.prefix(length) }).min()
        else { continue }
        var cause = Cause(.color, named: name, detail: "from \(from) to \(to)")
        cause.aliases = [literal]
        return cause
      }
    }
    // Black and white are some asset's value too often to mean that it was used.
    guard !["#000000", "#FFFFFF"].contains(after), let name = newColor.flatMap(name(of:)) else {
      return Cause(.color, "", general: literal)
    }
    var cause = Cause(.color, "", general: "a colour changed to that of `\(name)`")
    cause.aliases = [literal]
    return cause
  }

  /// One with no name has neither text nor place yet.
  func cause(from before: String, to after: String) -> Cause {
    let literal = "text changed " + Wording.difference(from: before, to: after)
    for (key, text) in newStrings {
      guard let old = oldStrings[key], old != text, StringFormat(old).appears(in: before),
        StringFormat(text).appears(in: after),
        // If each text holds both versions, this string is not what differs.
        !StringFormat(old).appears(in: after) || !StringFormat(text).appears(in: before)
          || old.lowercased() == text.lowercased()
      else { continue }
      var cause = Cause(.string, named: key, detail: Wording.change(from: old, to: text))
      cause.aliases = [literal]
      return cause
    }
    guard let key = newStrings.first(where: { $0.text == after })?.key else {
      return Cause(.text, "", general: literal)
    }
    var cause = Cause(.text, "", general: "text changed to that of the string `\(key)`")
    cause.aliases = [literal]
    return cause
  }
}

extension Wording {
  /// Long texts are quoted from shortly before they part.
  static func change(from before: String, to after: String) -> String {
    let shared = zip(before, after).prefix { $0 == $1 }.count
    let quotes = [before, after].map { quoted(shared > 30 ? "…" + $0.dropFirst(shared - 15) : $0) }
    return "from \(quotes[0]) to \(quotes[1])"
  }

  /// Only the words that differ, which are the same whatever name or number stands beside them.
  fileprivate static func difference(from before: String, to after: String) -> String {
    var (old, new) = (before.split(separator: " ")[...], after.split(separator: " ")[...])
    let length = old.count
    while old.count > 1, new.count > 1, old.first == new.first { (old, new) = (old.dropFirst(), new.dropFirst()) }
    let start = old.count < length ? "…" : ""
    let rest = old.count
    while old.count > 1, new.count > 1, old.last == new.last { (old, new) = (old.dropLast(), new.dropLast()) }
    let end = old.count < rest ? "…" : ""
    return change(from: start + old.joined(separator: " ") + end, to: start + new.joined(separator: " ") + end)
  }
}
