import SnapModel

/// What one snapshot is of.
package struct SnapshotOrigin: Hashable, Sendable {
  package let name: SnapshotName
  package let suite: String
  package let caseName: String
  package let variant: VariantLabel
  package var location: SourceLocation?
  /// The absolute paths of the files that define it.
  package var inputs: [String]

  package init(
    suite: String, case caseName: String, variant: VariantLabel, location: SourceLocation? = nil, inputs: [String] = []
  ) {
    name = SnapshotName(suite: suite, case: caseName, variant: variant)
    self.suite = suite
    self.caseName = caseName
    self.variant = variant
    self.location = location
    self.inputs = inputs
  }

  /// For another library's call. `folder` is where that library keeps the reference, from the project root.
  package init(
    folder: String, stem: String, pathExtension: String?, variant: VariantLabel, location: SourceLocation?,
    inputs: [String]
  ) {
    name = SnapshotName(folder: folder, stem: stem, pathExtension: pathExtension, variant: variant)
    (suite, caseName, self.variant) = (
      folder, pathExtension == "png" ? stem : "\(stem).\(pathExtension ?? "bin")", variant
    )
    (self.location, self.inputs) = (location, inputs)
  }
}

/// What became of one snapshot. It is stored, so a field that is added must be optional.
package struct SnapshotResult: Hashable, Sendable, Codable {
  package enum Status: String, Sendable, Codable {
    case passed, changed, missing, error
    /// What `record` did.
    case recorded, unchanged
    /// Drawn or laid out, and compared with nothing.
    case rendered
  }

  /// The pictures that a failure leaves among the results. The first two carry their view trees.
  package enum Image: String, CaseIterable, Sendable, Codable {
    case reference, actual, diff
  }

  package var name: SnapshotName
  package var suite: String
  package var caseName: String
  package var variant: VariantLabel
  package var location: SourceLocation?
  package var status: Status
  package var message: String?
  /// Of the new picture, in points.
  package var size: Size?
  package var scale: Double?
  package var differentPixels: Int?
  /// True for a pass that needed a tolerance.
  package var tolerated: Bool?
  package var regions: [PixelRegion]?
  package var images: [Image]?
  package var changes: [ViewChange]?
  package var causes: [Cause]?
  /// For a text: the start of its difference from the reference, as the lines of a unified diff.
  package var patch: [String]?
  package var findings: [Finding]?
  package var diagnostics: [Diagnostic]?
  /// The codes among `diagnostics` that the project's `unsupported` setting makes a failure.
  package var refusedCodes: [Diagnostic.Code]?
  /// Set for a failure that can be accepted.
  package var proposal: Proposal?
  /// Only for `layout`.
  package var views: [StoredView]?

  package init(_ origin: SnapshotOrigin, status: Status, message: String? = nil) {
    name = origin.name
    suite = origin.suite
    caseName = origin.caseName
    variant = origin.variant
    location = origin.location
    self.status = status
    self.message = message
  }

  /// Whether the comparison failed. Findings and refused codes fail a run too: see `exitStatus`.
  package var isFailure: Bool { status == .changed || status == .missing || status == .error }

  package var exitStatus: ExitStatus {
    if status == .error { return .error }
    return isFailure || refusedCodes != nil || findings?.contains(where: \.isError) == true ? .failure : .success
  }

  package func patchLines(atMost limit: Int = 40) -> [String] {
    let lines = patch ?? []
    return lines.prefix(limit) + (lines.count > limit ? ["…"] : [])
  }

  private enum CodingKeys: String, CodingKey {
    case name, suite
    case caseName = "case"
    case variant, location, status, message, size, scale, differentPixels, tolerated, regions, images, changes
    case causes, patch, findings, diagnostics, refusedCodes, proposal, views
  }
}

/// A new picture on offer as the reference, with the digests that tell whether the offer still holds.
package struct Proposal: Hashable, Sendable, Codable {
  /// Of the new file.
  package var actual: String
  /// Of the file that it was compared with; nil if there was none.
  package var reference: String?
  /// By path from the project root.
  package var inputs: [String: String]

  package init(actual: String, reference: String?, inputs: [String: String]) {
    self.actual = actual
    self.reference = reference
    self.inputs = inputs
  }
}

package enum ExitStatus: Int32, Comparable, Sendable {
  case success = 0
  /// A snapshot differs or has no reference, or a rule fails.
  case failure = 1
  /// Bad usage or input, or something could not be compared.
  case error = 2
  /// 128 + SIGINT, as shells report it.
  case interrupted = 130

  package static func < (left: ExitStatus, right: ExitStatus) -> Bool {
    left.rawValue < right.rawValue
  }
}
