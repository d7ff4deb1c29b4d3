import SnapModel
import SnapStore

/// A part of a view's look, as explanations name and spell it.
struct StyleProperty: Sendable {
  private let name: String
  private let value: @Sendable (CapturedView) -> String

  private init(_ name: String, _ value: @escaping @Sendable (CapturedView) -> String) {
    self.name = name
    self.value = value
  }

  static func differences(from before: CapturedView, to after: CapturedView) -> [String] {
    if before.style == after.style, before.flags == after.flags { return [] }
    return all.compactMap { property in
      let (old, new) = (property.value(before), property.value(after))
      return old == new ? nil : "\(property.name) changed from \(old) to \(new)"
    }
  }

  private static let all: [StyleProperty] = [
    StyleProperty("state") { $0.flags.contains(.disabled) ? "disabled" : "enabled" },
    StyleProperty("value") { $0.style.value.map(Wording.quoted) ?? "none" },
    StyleProperty("image") { $0.style.image.map(Wording.quoted) ?? "none" },
    StyleProperty("font") { $0.style.fontName ?? "none" },
    StyleProperty("font size") { $0.style.fontSize.map(Wording.number) ?? "none" },
    StyleProperty("text colour") { Wording.color($0.style.textColor) },
    StyleProperty("background") { Wording.color($0.style.backgroundColor) },
    StyleProperty("alpha") { Wording.number($0.style.alpha) },
    StyleProperty("corner radius") { Wording.number($0.style.cornerRadius) },
    StyleProperty("border width") { Wording.number($0.style.borderWidth) },
    StyleProperty("border colour") { Wording.color($0.style.borderColor) },
  ]
}
