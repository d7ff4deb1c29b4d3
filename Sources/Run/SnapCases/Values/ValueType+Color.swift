import SnapModel
import SnapResources
import SnapSession
import SnapYAML
import UIKit

extension ValueType where Value == UIColor {
  static let color: Self = plainColor.or(translucentColor).or(adaptiveColor) { $0.hasKey("light") || $0.hasKey("dark") }
    .named("color")

  private static let plainColor: Self = Self(schema: .text) { input in
    guard let name = input.node.asScalar else { throw input.node.mismatch(expected: "a colour") }
    if let color = try name.hasPrefix("#") ? hexColor(input.node) : UIColor.builtIn[name] { return { _ in color } }
    let location = input.location
    return { _ in try namedColor(name, at: location) }
  }

  private static let translucentColor: Self = {
    let base = Argument("color", plainColor)
    return object(
      "colour", [.argument(base), .key("alpha", .fraction) { $0 = $0.withAlphaComponent($1) }],
      arguments: { try base.require($0) })
  }()

  private static let adaptiveColor: Self = {
    let (light, dark) = (
      Argument("light", plainColor.or(translucentColor)), Argument("dark", plainColor.or(translucentColor))
    )
    return object("colour", [.argument(light), .argument(dark)]) { fields in
      let (makeLight, makeDark) = (try light.require(fields), try dark.require(fields))
      return { builder in
        let (light, dark) = (try makeLight(builder), try makeDark(builder))
        return UIColor { ($0.userInterfaceStyle == .dark ? dark : light).resolvedColor(with: $0) }
      }
    }
  }()

  private static func hexColor(_ node: YAMLNode) throws -> UIColor {
    let typed = try node.string().dropFirst().map(\.hexDigitValue)
    var digits = typed.compactMap { $0 }
    guard digits.count == typed.count, [3, 6, 8].contains(digits.count) else {
      throw node.mismatch(expected: "a colour as #RRGGBB or #RRGGBBAA")
    }
    if digits.count == 3 { digits = digits.flatMap { [$0, $0] } }
    let bytes = stride(from: 0, to: digits.count, by: 2).map { (index: Int) -> Int in
      digits[index] << 4 | digits[index + 1]
    }
    let channels: [CGFloat] = (bytes + [255]).map { CGFloat($0) / 255 }
    return UIColor(red: channels[0], green: channels[1], blue: channels[2], alpha: channels[3])
  }

  /// An asset called `Label` beats UIKit's `label`, so other letter cases are tried last.
  private static func namedColor(_ name: String, at location: SourceLocation) throws -> UIColor {
    if let asset = try UIColor.asset(named: name) { return asset }
    let names = RenderSession.current.resources.colorNames + UIColor.builtIn.keys.sorted()
    let folded = name.lowercased()
    if let match = names.first(where: { $0.lowercased() == folded }),
      let color = try UIColor.asset(named: match) ?? UIColor.builtIn[match]
    {
      return color
    }
    throw InputError.unknown("colour", name, among: names, at: location)
  }
}

extension UIView {
  /// A layer's colour does not follow the appearance, so it is resolved once the view has its traits.
  func layerColor(_ color: UIColor) -> CGColor {
    color.resolvedColor(with: traitCollection).cgColor
  }
}
