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
  private(set) lazy var blankColors: Set<UInt32>? = {
    // Nearly every picture shows something at a pixel to the point, which is much quicker to draw.
    flatColors(atScale: 1) == nil ? nil : flatColors(atScale: capture.displayList.scale)
  }()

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

  private func flatColors(atScale scale: Double) -> Set<UInt32>? {
    var list = capture.displayList
    list.scale = scale
    guard let bitmap = try? Drawing.bitmap(of: list) else { return nil }
    // A last row or column may be only partly covered.
    let (width, height) = (Int(list.size.width * scale), Int(list.size.height * scale))
    let safe = Rect(size: list.size).inset(by: capture.safeArea)
    var (colors, inner): (Set<UInt32>, UInt32?) = ([], nil)
    for y in 0..<min(height, bitmap.height) {
      let isSafeRow = Double(y) >= safe.y * scale && Double(y + 1) <= safe.maxY * scale
      var previous: UInt32?
      for x in 0..<min(width, bitmap.width) {
        let pixel = bitmap[x, y]
        if pixel != previous { colors.insert(pixel) }
        previous = pixel
        guard pixel != inner, isSafeRow, Double(x) >= safe.x * scale, Double(x + 1) <= safe.maxX * scale else {
          continue
        }
        if inner != nil { return nil }
        inner = pixel
      }
      if colors.count > Self.mostColors { return nil }
    }
    return colors
  }

  private static func pixel(of color: UIColor) -> UInt32 {
    var (red, green, blue, alpha): (CGFloat, CGFloat, CGFloat, CGFloat) = (0, 0, 0, 0)
    _ = color.getRed(&red, green: &green, blue: &blue, alpha: &alpha)
    return [alpha, blue, green, red].reduce(0) { $0 << 8 | UInt32((Double($1) * 255).rounded()) }
  }
}
