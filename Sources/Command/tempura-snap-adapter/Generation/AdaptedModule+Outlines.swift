import SnapAdapterJob
import SnapImage

extension AdapterJob.AdaptedModule {
  /// `copies` go by their paths within the package.
  mutating func takeOutlines(of copies: [String: SourceFile]) {
    let summaries = copies.sorted { $0.key < $1.key }.mapInParallel { copy, file in
      let outline = Outline(of: file)
      return (copy: copy, outline: outline, digest: outline.digest, interface: outline.interfaceDigest)
    }
    interface = Digest(of: summaries.map(\.interface).joined()).description
    for summary in summaries {
      outlines[summary.copy] = summary.digest
      bodyCount += summary.outline.bodyCount
      declarationCount += summary.outline.declarationCount
    }
  }
}
