import Foundation
import SnapModel
import SnapText

open class NSStringDrawingContext: NSObject {
  open var minimumScaleFactor: CGFloat = 0
  open internal(set) var actualScaleFactor: CGFloat = 1
  open internal(set) var totalBounds: CGRect = .zero
}

/// A string that is measured or drawn outside any view.
struct LooseText {
  let content: TextContent = TextContent(font: .plainTextDefault, color: .black, lineBreakMode: .byWordWrapping)

  init(_ string: String, attributes: [NSAttributedString.Key: Any]?) {
    content.text = string
    content.font = attributes?[.font] as? UIFont ?? .plainTextDefault
    content.setAttributes(attributes ?? [:])
  }

  init(_ string: NSAttributedString) {
    content.attributedText = string
  }

  /// A side of zero sets no limit. Without `usesLineFragmentOrigin` there is one line.
  func layout(in size: CGSize, options: NSStringDrawingOptions, context: NSStringDrawingContext?) -> TextLayout {
    var box = TextBox(
      width: size.width > 0 ? size.width.native : .infinity, height: size.height > 0 ? size.height.native : .infinity,
      maximumLines: options.contains(.usesLineFragmentOrigin) ? 0 : 1)
    box.alwaysWraps = false
    box.usesFontLeading = options.contains(.usesFontLeading)
    if options.contains(.truncatesLastVisibleLine) { box.lastLineMode = .truncateTail }
    let minimumScale = context?.minimumScaleFactor.textLength ?? 0
    let layout = content.layout(in: box, minimumScale: minimumScale > 0 ? minimumScale : 1)
    context?.actualScaleFactor = CGFloat(layout.text.fonts[0].spec.size / content.shaped.fonts[0].spec.size)
    context?.totalBounds = CGRect(origin: .zero, size: CGSize(layout.size))
    return layout
  }

  func boundingRect(with size: CGSize, options: NSStringDrawingOptions, context: NSStringDrawingContext?) -> CGRect {
    let layout = layout(in: size, options: options, context: context)
    let y = options.contains(.usesLineFragmentOrigin) ? 0 : layout.lines[0].baseline - layout.size.height
    return CGRect(Rect(origin: Point(x: 0, y: y), size: layout.size))
  }

  var size: CGSize { boundingRect(with: .zero, options: .usesLineFragmentOrigin, context: nil).size }
}

extension UIFont {
  /// What Apple's frameworks use for text that names no font.
  static let plainTextDefault: UIFont = UIFont(FontRecipe(spec: FontSpec(name: "Helvetica", size: 12)))
}

extension NSAttributedString {
  public func size() -> CGSize { LooseText(self).size }

  public func boundingRect(
    with size: CGSize, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?
  ) -> CGRect {
    LooseText(self).boundingRect(with: size, options: options, context: context)
  }
}

/// On iOS a `String` has the drawing methods of `NSString`.
public protocol DrawableString: CustomStringConvertible {}

extension String: DrawableString {}
extension Substring: DrawableString {}
extension NSString: DrawableString {}

extension DrawableString {
  public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
    LooseText(description, attributes: attributes).size
  }

  public func boundingRect(
    with size: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
    context: NSStringDrawingContext?
  ) -> CGRect {
    LooseText(description, attributes: attributes).boundingRect(with: size, options: options, context: context)
  }
}
