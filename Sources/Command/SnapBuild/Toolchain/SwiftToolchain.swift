/// The user's Swift toolchain.
///
/// The files of this folder hold all that building and supervising know of its wording and its products. None of that
/// is promised by the toolchain, so each has a test that runs the real one: see `docs/toolchain.md`.
package enum SwiftToolchain {
  /// The first with `@section`, by which the test library runs before `main`.
  package static let oldestVersion: String = "6.3"
}
