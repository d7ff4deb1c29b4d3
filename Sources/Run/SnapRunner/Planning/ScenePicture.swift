import SnapImage
import SnapModel
import SnapSession
import UIKit

/// One variant of a scene, drawn ahead of the run to learn whether it is worth a reference.
@MainActor final class ScenePicture {
  let capture: Capture
  /// The backgrounds that iOS gives a view, a table or a grouped table whose author chose none, as pixels.
  private let defaultBackgrounds: Set<UInt32>

  /// A view may stop at the safe area, and leave other colours at the edges. Any text has more shades than this.
  private static let mostColors: Int = 3

  /// Nil if it cannot be drawn or breaks the `unsupported` setting, which the run then reports.
  init?(_ job: Plan.Job, in run: Run) {
    var context = job.testCase.context
    context.renderSafeArea = false
    let window = run.openWindow(job.variant, context: context, near: job.folders, isForSurvey: true)
    defer { window.end() }
    guard (try? window.install(job.testCase.makeSubject(job.variant))) != nil, let capture = try? window.capture(),
      run.project.unsupported.refusedCodes(among: capture.diagnostics).isEmpty
    else { return nil }
    self.capture = capture
    let colors: [UIColor] = [.white, .systemBackground, .systemGroupedBackground, .secondarySystemBackground]
    defaultBackgrounds = Set(colors.map { Self.pixel(of: $0.resolvedColor(with: window.window.traitCollection)) })
  }

  /// Equal for equal pixels.
  private(set) lazy var digest: Digest? = try? Drawing(capture).digest()

  /// Nil unless the safe area is all of one colour, and the edges have no detail either.
  private(set) lazy var blankColors: Set<UInt32>? = capture.blankColors(atMost: Self.mostColors)

  /// Whether it is blank in a colour that the app chose, and so could change.
  var hasOwnColor: Bool { blankColors?.isSubset(of: defaultBackgrounds) == false }

  /// Why it is blank, and what would give it content.
  var blankReason: String {
    let views = capture.tree.filter { !$0.flags.contains(.systemPart) || $0.role == .text }
    let (byCaseFile, bySwift) = ("in a case file, with `file` and `set`", "in a Swift test or a preview")
    if views.contains(where: { $0.text?.string.contains { !$0.isWhitespace } == true || $0.style.image != nil }) {
      return "its content is hidden, covered or in its background's colour; show that \(byCaseFile)"
    }
    if views.contains(where: { $0.role == .list }) {
      return "its list has no rows until the app's code runs; show it \(bySwift)"
    }
    if views.contains(where: { [.text, .image, .button, .textField].contains($0.role) || $0.type == "textView" }) {
      return "its text and images are empty until the app's code runs; fill them \(byCaseFile)"
    }
    return "none of its views draws anything until the app's code runs; show it \(bySwift)"
  }

  private static func pixel(of color: UIColor) -> UInt32 {
    var (red, green, blue, alpha): (CGFloat, CGFloat, CGFloat, CGFloat) = (0, 0, 0, 0)
    _ = color.getRed(&red, green: &green, blue: &blue, alpha: &alpha)
    return [alpha, blue, green, red].reduce(0) { $0 << 8 | UInt32((Double($1) * 255).rounded()) }
  }
}
