import UIKit

typealias TextAttributes = [NSAttributedString.Key: Any]

extension ValueType where Value == NSAttributedString {
  /// A list of runs, each plain text or a mapping of `text` or `image` and attributes.
  static let attributedText: Self = ValueType<[NSAttributedString]>.list(of: plainRun.or(styledRun)).map { runs in
    let joined = NSMutableAttributedString(string: "")
    for run in runs { joined.append(run) }
    return joined
  }.named("attributedText")

  private static let plainRun: Self = ValueType<String>.text.map { NSAttributedString(string: $0) }

  private static let styledRun: Self = {
    let (text, image) = (Argument("text", .text), Argument("image", .image))
    let table = PropertyTable(kind: "run", [.argument(text), .argument(image)] + Property.attributes)
    return Self(schema: .object(table.keys)) { input in
      let fields = try input.fields()
      let makeAttributes = try table.read(fields) { _ in { _ in [:] } }
      let makeImage = try image.read(fields)
      let makeText = try makeImage == nil ? text.require(fields) : text.read(fields, default: "")
      return { builder in
        let run = NSMutableAttributedString(string: "")
        if let image = try makeImage?(builder) {
          run.append(NSAttributedString(attachment: NSTextAttachment(image: image)))
        }
        run.append(NSAttributedString(string: try makeText(builder)))
        run.addAttributes(try makeAttributes(builder), range: NSRange(location: 0, length: run.length))
        return run
      }
    }
  }()
}

extension ValueType where Value == TextAttributes {
  static let textAttributes: Self = object("text attribute", Property.attributes, make: { [:] }).named("textAttributes")
}

extension Property where Target == TextAttributes {
  fileprivate static let attributes: [Self] = [
    .key("font", .font) { $0[.font] = $1 },
    .key("foregroundColor", .color) { $0[.foregroundColor] = $1 },
    .key("backgroundColor", .color) { $0[.backgroundColor] = $1 },
    .key("kern", .number) { $0[.kern] = $1 },
    .key("baselineOffset", .number) { $0[.baselineOffset] = $1 },
    .key("underlineStyle", .lineStyle) { $0[.underlineStyle] = $1.rawValue },
    .key("underlineColor", .color) { $0[.underlineColor] = $1 },
    .key("strikethroughStyle", .lineStyle) { $0[.strikethroughStyle] = $1.rawValue },
    .key("strikethroughColor", .color) { $0[.strikethroughColor] = $1 },
    .key("paragraphStyle", .paragraphStyle) { $0[.paragraphStyle] = $1 },
  ]
}

extension ValueType where Value == NSUnderlineStyle {
  fileprivate static let lineStyle: Self = choice(
    "line style", ["none": [], "single": .single, "thick": .thick, "double": .double])
}

extension ValueType where Value == NSMutableParagraphStyle {
  fileprivate static let paragraphStyle: Self = object(
    "paragraph style",
    [
      .key("alignment", .choice(.textAlignment)) { $0.alignment = $1 },
      .key("lineBreakMode", .choice(.lineBreakMode)) { $0.lineBreakMode = $1 },
      .key("lineSpacing", .number) { $0.lineSpacing = $1 },
      .key("lineHeightMultiple", .number(in: 0...100)) { $0.lineHeightMultiple = $1 },
      .key("minimumLineHeight", .length) { $0.minimumLineHeight = $1 },
      .key("maximumLineHeight", .length) { $0.maximumLineHeight = $1 },
      .key("paragraphSpacing", .number) { $0.paragraphSpacing = $1 },
      .key("paragraphSpacingBefore", .number) { $0.paragraphSpacingBefore = $1 },
      .key("firstLineHeadIndent", .length) { $0.firstLineHeadIndent = $1 },
      .key("headIndent", .length) { $0.headIndent = $1 },
      .key("tailIndent", .number) { $0.tailIndent = $1 },
    ], make: { NSMutableParagraphStyle() }
  ).named("paragraphStyle")
}
