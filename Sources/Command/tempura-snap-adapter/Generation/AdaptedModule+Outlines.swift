import SnapAdapterJob
import SnapImage

extension AdapterJob.AdaptedModule {
  /// `copies` go by their paths within the package.
  mutating func takeOutlines(of copies: [String: SourceFile], leafTypes: Set<String>) {
    let summaries = copies.sorted { $0.key < $1.key }.mapInParallel { copy, file in
      let outline = Outline(of: file, leafTypes: leafTypes)
      return (
        copy: copy, outline: outline, digest: outline.digest, interface: outline.interfaceDigest,
        members: outline.members
      )
    }
    interface = Digest(of: summaries.map(\.interface).joined()).description
    for summary in summaries {
      outlines[summary.copy] = summary.digest
      members += summary.members
      bodyCount += summary.outline.bodyCount
      declarationCount += summary.outline.declarationCount
    }
  }
}
