import Foundation
import SnapImage
import SnapModel

/// One variant of an image, read from its file.
package struct ImageAsset: Sendable {
  package enum Content: Sendable {
    /// The profile is named if the colours are in one that is drawn as though it were sRGB.
    case bitmap(Texture, ignoredProfile: String?)
    /// A format that is not drawn, such as `PDF`. The digest of the file tells one stand-in from another.
    case standIn(format: String, digest: Digest)
    /// A custom symbol, whose size is that beside 17 point text.
    case symbol(digest: Digest)
  }

  package enum Intent: String, Sendable {
    case automatic, original, template
  }

  package struct Slicing: Hashable, Sendable {
    package let capInsets: Insets
    /// Whether the middle repeats, rather than stretches.
    package let tiles: Bool
  }

  static let fileExtensions: [String] = ["png", "jpg", "jpeg", "gif", "heic"]
  /// For a file that states no size: the usual size of an icon.
  private static let unknownSize: Size = Size(width: 24, height: 24)

  package let content: Content
  /// In points.
  package let size: Size
  package let scale: Double
  package let intent: Intent
  package let slicing: Slicing?
  package let alignmentInsets: Insets
  /// Whether to flip it for the direction that was asked for.
  package internal(set) var isMirrored: Bool = false

  init(_ variant: ImageVariant, data: Data) throws(InputError) {
    let scale = variant.scale ?? 1
    let (content, pixelSize) = try Self.read(data, as: variant)
    self.content = content
    self.scale = scale
    size = Size(width: pixelSize.width / scale, height: pixelSize.height / scale)
    intent = variant.intent
    alignmentInsets = variant.alignmentInsets?.insets(scale: scale) ?? .zero
    slicing = variant.resizing.map {
      Slicing(capInsets: $0.caps.insets(scale: scale), tiles: $0.center?.mode == "tile")
    }
  }

  private static func read(_ data: Data, as variant: ImageVariant) throws(InputError) -> (Content, Size) {
    let file = variant.file
    if data.starts(with: "version https://git-lfs".utf8) {
      throw InputError("a Git LFS pointer, not an image; run 'git lfs pull'", at: file.location())
    }
    let size: Size?
    switch file.pathExtension {
    case "pdf": size = ArtworkSize.ofPDF(data)
    case "svg": size = variant.isSymbol ? ArtworkSize.ofSymbol(data) : ArtworkSize.ofSVG(data)
    case "heic", "heif", "avif": size = ArtworkSize.ofHEIF(data)
    case "gif": size = ArtworkSize.ofGIF(data)
    default:
      let image = try decode(data, in: file)
      let texture = sliced(Texture(image.bitmap), by: variant.resizing)
      let size = Size(width: Double(texture.width), height: Double(texture.height))
      return (.bitmap(texture, ignoredProfile: image.ignoredProfile), size)
    }
    let digest = Digest(of: [UInt8](data))
    let content: Content =
      variant.isSymbol ? .symbol(digest: digest) : .standIn(format: file.pathExtension.uppercased(), digest: digest)
    return (content, size ?? unknownSize)
  }

  private static func decode(_ data: Data, in file: ResourceFile) throws(InputError) -> DisplayedImage {
    do {
      return try DisplayedImage(decoding: [UInt8](data))
    } catch {
      throw InputError("cannot read the image: \(error)", at: file.location())
    }
  }

  /// Xcode keeps the caps and the stated part of the middle, and drops the rest.
  private static func sliced(_ texture: Texture, by resizing: AssetContents.Resizing?) -> Texture {
    guard let resizing else { return texture }
    func kept(of count: Int, start: Double?, middle: Double?, end: Double?) -> [Int] {
      guard let middle, middle >= 1 else { return Array(0..<count) }
      return (0..<count).filter { Double($0) < max(start ?? 0, 0) + middle || Double(count - $0) <= end ?? 0 }
    }
    let caps = resizing.caps
    let columns = kept(of: texture.width, start: caps.left, middle: resizing.center?.width, end: caps.right)
    let rows = kept(of: texture.height, start: caps.top, middle: resizing.center?.height, end: caps.bottom)
    let pixels = rows.flatMap { row in columns.map { texture.pixels[row * texture.width + $0] } }
    return Texture(width: columns.count, height: rows.count, pixels: pixels)
  }
}
