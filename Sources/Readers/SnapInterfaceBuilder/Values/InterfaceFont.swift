/// A font as a document describes it.
package enum InterfaceFont: Hashable, Sendable {
  /// The weight is UIKit's name for it, such as `semibold`.
  case system(size: Double, weight: String)
  case italicSystem(size: Double)
  case named(String, size: Double)
  /// The raw value of a text style, such as `UICTFontTextStyleBody`.
  case textStyle(String)

  /// The sizes that Xcode saves by name.
  private static let namedSizes: [String: Double] = ["button": 18, "label": 17, "system": 14, "small": 12]
  /// Attributed text is edited with the Mac's fonts, whose sizes these are.
  private static let metaFontSizes: [String: Double] = [
    "smallSystem": 11, "smallSystemBold": 11, "miniSystem": 9, "miniSystemBold": 9, "label": 10, "toolTip": 11,
    "cellTitle": 12, "controlContent": 12, "user": 12,
  ]

  package init?(_ element: InterfaceElement) {
    guard element.kind == "fontDescription" || element.kind == "font" else { return nil }
    let metaFont = element["metaFont"]
    let size =
      element.number("pointSize") ?? element.number("size") ?? element["size"].flatMap { Self.namedSizes[$0] }
      ?? metaFont.map { Self.metaFontSizes[$0] ?? 13 } ?? 17
    if let style = element["style"] {
      self = .textStyle(style)
    } else if let name = element["name"], !name.hasPrefix(".") {
      self = .named(name, size: size)
    } else if element["type"] == "italicSystem" {
      self = .italicSystem(size: size)
    } else {
      let face = (metaFont ?? element["name"] ?? "").lowercased()
      let named = ["semibold", "bold", "medium", "heavy", "black", "ultraLight", "light", "thin"]
        .first { face.hasSuffix($0.lowercased()) }
      // Saved widths show that `boldSystem` is bold, though `boldSystemFont` in code is semibold.
      let weight = element["weight"] ?? (element["type"] == "boldSystem" ? "bold" : named ?? "regular")
      self = .system(size: size, weight: weight)
    }
  }
}
