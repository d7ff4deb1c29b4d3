import Foundation
import SnapModel

extension InterfaceElement {
  package var stringValue: String? {
    guard kind == "string" || kind == "mutableString" else { return nil }
    guard flag("base64-UTF8") else { return text }
    // Xcode leaves the padding out.
    let digits = text.filter { !$0.isWhitespace && $0 != "=" }
    let padded = digits + String(repeating: "=", count: (4 - digits.count % 4) % 4)
    return Data(base64Encoded: padded).map { String(decoding: $0, as: UTF8.self) }
  }

  package var size: Size { Size(width: number("width") ?? 0, height: number("height") ?? 0) }

  package var rect: Rect { Rect(origin: Point(x: number("x") ?? 0, y: number("y") ?? 0), size: size) }

  /// From `inset`, `edgeInsets` or `directionalEdgeInsets`, whose leading edge is given as the left.
  package var insets: Insets {
    Insets(
      top: number("top") ?? number("minY") ?? 0, left: number("left") ?? number("leading") ?? number("minX") ?? 0,
      bottom: number("bottom") ?? number("maxY") ?? 0,
      right: number("right") ?? number("trailing") ?? number("maxX") ?? 0)
  }

  /// A constraint's multiplier, written as `0.5`, `16:9` or `2/3`; nil when it is none of these.
  package var multiplier: Double? {
    guard let text = self["multiplier"] else { return 1 }
    let terms = text.split(omittingEmptySubsequences: false) { $0 == ":" || $0 == "/" }
      .map { finiteNumber(String($0.filter { $0 != " " })) }
    guard terms.count <= 2, let first = terms[0], let second = terms.count == 2 ? terms[1] : 1 else { return nil }
    return (first / second).isFinite ? first / second : nil
  }
}
