/// What a project's own files say, before any package is checked out.
struct Definition {
  var targets: [Target] = []
  /// Libraries that any target may import without declaring so, such as pods.
  var sharedTargets: [Target] = []
  var packages: [PackageReference] = []
  /// The places where `Package.resolved` may be, best first.
  var pinFiles: [String] = []
  /// What is absent, and what to run to get it.
  var advice: [String] = []
  /// The major versions of Xcode that the files name.
  var xcodeVersions: [Int] = []

  mutating func include(_ other: Definition) {
    targets += other.targets
    sharedTargets += other.sharedTargets
    packages += other.packages
    pinFiles += other.pinFiles
    advice += other.advice
    xcodeVersions += other.xcodeVersions
  }
}
