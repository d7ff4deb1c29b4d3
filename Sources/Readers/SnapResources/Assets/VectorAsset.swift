import Foundation
import SnapFiles
import SnapImage
import SnapModel
import SnapVector

/// A PDF or an SVG in a catalog. Only the most recent are kept in memory, and any other is read again.
package struct VectorAsset: Sendable {
  package let format: VectorImage.Format
  /// Of the file.
  package let digest: Digest
  /// In points.
  package let size: Size
  package let omissions: [String]
  /// Whether iOS draws it afresh at each size. If not, it scales a bitmap made at the asset's own size.
  package let keepsVectors: Bool
  private let file: ResourceFile

  private static let images: BoundedCache<Digest, VectorImage> = BoundedCache(capacity: 8 << 20)

  init(_ variant: ImageVariant, format: VectorImage.Format, data: Data) throws(InputError) {
    (self.format, file, keepsVectors) = (format, variant.file, variant.keepsVectors)
    digest = data.withUnsafeBytes { Digest(of: $0) }
    let image = try Self.images.value(for: digest, costing: \.byteCount) { () throws(InputError) in
      try VectorImage(data, format: format, file: variant.file.name)
    }
    let scale = variant.scale ?? 1
    (size, omissions) = (Size(width: image.size.width / scale, height: image.size.height / scale), image.omissions)
  }

  /// The image stretched over `canvas`.
  package func displayList(size canvas: Size, scale: Double) throws(InputError) -> DisplayList {
    let image = try Self.images.value(for: digest, costing: \.byteCount) { () throws(InputError) in
      try VectorImage(TextFile.bytes(at: file.url, name: file.name), format: format, file: file.name)
    }
    do {
      return try image.displayList(size: canvas, scale: scale)
    } catch {
      // Another file with the same bytes may have been read first.
      throw InputError(error.message, at: file.location())
    }
  }
}
