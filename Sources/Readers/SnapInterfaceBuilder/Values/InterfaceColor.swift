import SnapModel

/// A colour as a document describes it.
package enum InterfaceColor: Hashable, Sendable {
  case fixed(Color)
  /// UIKit's name, such as `systemGray3`, and the light value if the element carries one.
  case system(String, saved: Color?)
  /// A colour set in an asset catalog.
  case named(String)

  /// The Mac's names, which attributed text is edited with.
  private static let macNames: [String: String] = [
    "text": "label", "controlText": "label", "textBackground": "systemBackground", "controlAccent": "tintColor",
    "tint": "tintColor",
  ]

  package init?(_ element: InterfaceElement) {
    guard element.kind == "color" else { return nil }
    let components = Self.components(of: element)
    let macName = element["catalog"] == "System" ? element["name"] : nil
    if let name = element["systemColor"] ?? element["cocoaTouchSystemColor"] ?? macName {
      let stem = name.hasSuffix("Color") ? String(name.dropLast(5)) : name
      self = .system(Self.macNames[stem] ?? stem, saved: components)
    } else if let name = element["name"] {
      self = .named(name)
    } else if let components {
      self = .fixed(components)
    } else {
      return nil
    }
  }

  private static func components(of element: InterfaceElement) -> Color? {
    func unit(_ name: String) -> Double? { element.number(name).map { min(max($0, 0), 1) } }
    let alpha = unit("alpha") ?? 1
    if let white = unit("white") { return Color(white: white, alpha: alpha) }
    if let cyan = unit("cyan"), let magenta = unit("magenta"), let yellow = unit("yellow") {
      let light = 1 - (unit("black") ?? 0)
      return Color(red: (1 - cyan) * light, green: (1 - magenta) * light, blue: (1 - yellow) * light, alpha: alpha)
    }
    guard let red = unit("red"), let green = unit("green"), let blue = unit("blue") else { return nil }
    switch element["customColorSpace"] ?? element["colorSpace"] {
    case "displayP3": return Color(displayP3Red: red, green: green, blue: blue, alpha: alpha)
    case "calibratedRGB": return Color(genericRed: red, green: green, blue: blue, alpha: alpha)
    default: return Color(red: red, green: green, blue: blue, alpha: alpha)
    }
  }
}
