@_exported import Foundation

/// The common types of Apple's own. What needs the system's whole list, such as conformance, is absent.
public struct UTType: Hashable, Sendable {
  public let identifier: String

  /// iOS gives nil for a type that neither it nor an app declares. Here any identifier in reverse-DNS form is declared.
  public init?(_ identifier: String) {
    guard identifier.wholeMatch(of: /[\w-]+(\.[\w-]+)+/) != nil else { return nil }
    self.identifier = identifier
  }

  /// As on iOS, an extension that no known type has gives a type of its own.
  public init?(filenameExtension: String, conformingTo supertype: UTType = .data) {
    guard !filenameExtension.isEmpty else { return nil }
    let name = filenameExtension.lowercased()
    self = Self.byExtension[name] ?? UTType(importedAs: "dyn.\(name)")
  }

  public init(exportedAs identifier: String, conformingTo parentType: UTType? = nil) { self.identifier = identifier }
  public init(importedAs identifier: String, conformingTo parentType: UTType? = nil) { self.identifier = identifier }

  public static let item: UTType = UTType(importedAs: "public.item")
  public static let content: UTType = UTType(importedAs: "public.content")
  public static let data: UTType = UTType(importedAs: "public.data")
  public static let directory: UTType = UTType(importedAs: "public.directory")
  public static let folder: UTType = UTType(importedAs: "public.folder")
  public static let package: UTType = UTType(importedAs: "com.apple.package")
  public static let url: UTType = UTType(importedAs: "public.url")
  public static let fileURL: UTType = UTType(importedAs: "public.file-url")
  public static let text: UTType = UTType(importedAs: "public.text")
  public static let plainText: UTType = UTType(importedAs: "public.plain-text")
  public static let utf8PlainText: UTType = UTType(importedAs: "public.utf8-plain-text")
  public static let commaSeparatedText: UTType = UTType(importedAs: "public.comma-separated-values-text")
  public static let rtf: UTType = UTType(importedAs: "public.rtf")
  public static let html: UTType = UTType(importedAs: "public.html")
  public static let xml: UTType = UTType(importedAs: "public.xml")
  public static let json: UTType = UTType(importedAs: "public.json")
  public static let pdf: UTType = UTType(importedAs: "com.adobe.pdf")
  public static let image: UTType = UTType(importedAs: "public.image")
  public static let png: UTType = UTType(importedAs: "public.png")
  public static let jpeg: UTType = UTType(importedAs: "public.jpeg")
  public static let gif: UTType = UTType(importedAs: "com.compuserve.gif")
  public static let heic: UTType = UTType(importedAs: "public.heic")
  public static let audio: UTType = UTType(importedAs: "public.audio")
  public static let mp3: UTType = UTType(importedAs: "public.mp3")
  public static let movie: UTType = UTType(importedAs: "public.movie")
  public static let video: UTType = UTType(importedAs: "public.video")
  public static let mpeg4Movie: UTType = UTType(importedAs: "public.mpeg-4")
  public static let archive: UTType = UTType(importedAs: "public.archive")
  public static let zip: UTType = UTType(importedAs: "public.zip-archive")

  private static let byExtension: [String: UTType] = [
    "txt": plainText, "csv": commaSeparatedText, "rtf": rtf, "html": html, "htm": html, "xml": xml, "json": json,
    "pdf": pdf, "png": png, "jpg": jpeg, "jpeg": jpeg, "gif": gif, "heic": heic, "mp3": mp3, "mp4": mpeg4Movie,
    "zip": zip,
  ]
}
