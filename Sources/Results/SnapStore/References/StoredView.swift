import SnapModel

/// A captured view as format 1 stores it. Defaults are left out, and a field that is added must be optional.
package struct StoredView: Hashable, Sendable, Codable {
  private var id: String
  private var parent: Int?
  private var type: String
  /// Left out when it is the standard one for the type.
  private var role: String?
  private var frame: StoredNumbers
  private var screen: StoredNumbers
  /// Left out when the whole view shows, and empty when none of it does.
  private var visible: StoredNumbers?
  private var flags: UInt32?
  private var text: String?
  private var lines: Int?
  private var truncated: Bool?
  private var textBounds: StoredNumbers?
  private var background: StoredNumbers?
  private var textColor: StoredNumbers?
  private var font: String?
  private var fontSize: Double?
  private var alpha: Double?
  private var cornerRadius: Double?
  private var borderWidth: Double?
  private var borderColor: StoredNumbers?
  private var image: String?
  private var value: String?
  private var label: String?
  private var settings: [String: String]?
  private var constraints: [String]?
  private var paint: StoredPaint?
  /// The root's. Releases that stored none of these four left it out.
  private var named: StoredResources?

  /// Longer text cannot be on a screen, and would only swell the reference.
  private static let longestText: Int = 10_000

  package init(_ view: CapturedView) {
    id = view.id
    parent = view.parent
    type = view.type
    role = view.role == view.standardRole ? nil : view.role.rawValue
    frame = Self.numbers(view.frame)
    screen = Self.numbers(view.screenFrame)
    visible = view.visibleFrame == view.screenFrame ? nil : view.visibleFrame.map(Self.numbers) ?? StoredNumbers([])
    // Ambiguity is looked for only under lint, which must not change a reference's bytes.
    let kept = view.flags.subtracting(.ambiguous)
    flags = kept.isEmpty ? nil : kept.rawValue
    text = view.text.map { Self.shortened($0.string) }
    lines = view.text?.lines
    truncated = view.text?.isTruncated == true ? true : nil
    textBounds = view.text.map { Self.numbers($0.bounds) }
    background = view.style.backgroundColor.map(Self.numbers)
    textColor = view.style.textColor.map(Self.numbers)
    font = view.style.fontName
    fontSize = view.style.fontSize
    alpha = view.style.alpha == 1 ? nil : view.style.alpha
    cornerRadius = view.style.cornerRadius == 0 ? nil : view.style.cornerRadius
    borderWidth = view.style.borderWidth == 0 ? nil : view.style.borderWidth
    borderColor = view.style.borderColor.map(Self.numbers)
    image = view.style.image
    value = view.style.value
    label = view.accessibilityLabel.map(Self.shortened)
    settings = view.settings.isEmpty ? nil : Dictionary(uniqueKeysWithValues: view.settings.map { ($0.rawValue, $1) })
    constraints = view.constraints.isEmpty ? nil : view.constraints.map(\.storedText)
    paint = view.paint == CapturedPaint() ? nil : StoredPaint(view.paint)
    named = view.resources.isEmpty ? nil : StoredResources(NamedResources(joining: view.resources))
  }

  /// Nil unless the views make a tree within the limits. Numbers come back rounded, so compare stored with stored.
  package static func tree(_ views: [StoredView]) -> [CapturedView]? {
    guard views.count <= Limit.views.maximum else { return nil }
    var tree: [CapturedView] = []
    for stored in views {
      guard let view = stored.captured, view.parent.map(tree.indices.contains) ?? true else { return nil }
      tree.append(view)
    }
    return tree
  }

  private var captured: CapturedView? {
    guard let frame = Self.rect(frame), let screen = Self.rect(screen) else { return nil }
    let shown = visible == nil ? screen : Self.rect(visible)
    var view = CapturedView(id: id, parent: parent, type: type, frame: frame, screenFrame: screen, visibleFrame: shown)
    view.flags = CapturedView.Flags(rawValue: flags ?? 0)
    view.role = role.flatMap(CapturedView.Role.init) ?? view.standardRole
    view.text = text.map {
      CapturedText(
        string: $0, lines: lines ?? 0, isTruncated: truncated ?? false, bounds: Self.rect(textBounds) ?? .zero)
    }
    view.style.backgroundColor = Self.color(background)
    view.style.textColor = Self.color(textColor)
    view.style.fontName = font
    view.style.fontSize = fontSize
    view.style.alpha = alpha ?? 1
    view.style.cornerRadius = cornerRadius ?? 0
    view.style.borderWidth = borderWidth ?? 0
    view.style.borderColor = Self.color(borderColor)
    view.style.image = image
    view.style.value = value
    view.accessibilityLabel = label
    for setting in settings == nil ? [] : ViewSetting.allCases { view.settings[setting] = settings?[setting.rawValue] }
    view.constraints = constraints?.compactMap(CapturedConstraint.init(storedText:)) ?? []
    view.paint = paint?.captured ?? CapturedPaint()
    view.resources = named.map { [$0.captured] } ?? []
    return view
  }

  /// Four decimals are finer than any pixel or colour step, and drop the solver's noise.
  package static func rounded(_ number: Double) -> Double {
    guard abs(number) < 1e9 else { return number.isNaN ? 0 : number < 0 ? -1e9 : 1e9 }
    return (number * 10_000).rounded() / 10_000 + 0
  }

  private static func shortened(_ text: String) -> String {
    text.utf8.count > longestText ? String(String.UnicodeScalarView(text.unicodeScalars.prefix(longestText))) : text
  }

  private static func numbers(_ rect: Rect) -> StoredNumbers {
    StoredNumbers([rect.x, rect.y, rect.width, rect.height].map(rounded))
  }

  static func numbers(_ color: Color) -> StoredNumbers {
    StoredNumbers([color.red, color.green, color.blue, color.alpha].map(rounded))
  }

  private static func rect(_ numbers: StoredNumbers?) -> Rect? {
    guard let numbers = numbers?.values.map(rounded), numbers.count == 4 else { return nil }
    return Rect(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
  }

  static func color(_ numbers: StoredNumbers?) -> Color? {
    rect(numbers).map { Color(red: $0.x, green: $0.y, blue: $0.width, alpha: $0.height) }
  }
}
