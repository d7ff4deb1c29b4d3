import Foundation

extension NSAttributedString {
  public struct DocumentType: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let plain: Self = Self(rawValue: "NSPlainText")
    public static let html: Self = Self(rawValue: "NSHTML")
    public static let rtf: Self = Self(rawValue: "NSRTF")
  }

  public enum DocumentReadingOptionKey: Hashable, Sendable { case documentType, characterEncoding, defaultAttributes }

  /// Markup is not interpreted: it is shown as it is written, so that any change to it shows, and is reported.
  public convenience init(
    data: Data, options: [DocumentReadingOptionKey: Any] = [:], documentAttributes: UnsafeMutablePointer<NSDictionary?>?
  ) throws {
    let encoding = attributeNumber(options[.characterEncoding]).flatMap { UInt(exactly: $0) }.map(String.Encoding.init)
    guard let text = String(data: data, encoding: encoding ?? .utf8) ?? String(data: data, encoding: .utf16) else {
      throw CocoaError(.fileReadCorruptFile)
    }
    if let type = options[.documentType] as? DocumentType, type != .plain {
      RenderSession.current.report(
        .unsupportedAPI, "an attributed string of type \(type.rawValue) is shown as its source")
    }
    self.init(string: text, attributes: options[.defaultAttributes] as? [Key: Any])
  }
}
