public protocol CustomPresentationDetent {
  typealias Context = PresentationDetent.Context

  static func height(in context: Context) -> CGFloat?
}

public struct PresentationDetent: Hashable, Sendable {
  @dynamicMemberLookup public struct Context {
    public let maxDetentValue: CGFloat

    public subscript<T>(dynamicMember keyPath: KeyPath<EnvironmentValues, T>) -> T {
      EnvironmentValues()[keyPath: keyPath]
    }
  }

  public static let medium: Self = Self(name: "medium") { $0 / 2 }
  public static let large: Self = Self(name: "large") { $0 }

  private let name: String
  fileprivate nonisolated(unsafe) let height: (_ most: CGFloat) -> CGFloat

  public static func fraction(_ fraction: CGFloat) -> Self { Self(name: "fraction \(fraction)") { $0 * fraction } }

  public static func height(_ height: CGFloat) -> Self { Self(name: "height \(height)") { _ in height } }

  public static func custom<D: CustomPresentationDetent>(_ type: D.Type) -> Self {
    Self(name: String(reflecting: type)) { type.height(in: Context(maxDetentValue: $0)) ?? $0 }
  }

  public static func == (first: Self, second: Self) -> Bool { first.name == second.name }

  public func hash(into hasher: inout Hasher) { hasher.combine(name) }

  @MainActor fileprivate var detent: UISheetPresentationController.Detent {
    self == .medium ? .medium() : self == .large ? .large() : .custom { height($0.maximumDetentValue) }
  }
}

public struct PresentationBackgroundInteraction: Sendable {
  public static let automatic: Self = Self(isEnabled: false)
  public static let disabled: Self = Self(isEnabled: false)
  public static let enabled: Self = Self(isEnabled: true)

  fileprivate let isEnabled: Bool
  fileprivate var largest: PresentationDetent = .large

  public static func enabled(upThrough detent: PresentationDetent) -> Self { Self(isEnabled: true, largest: detent) }
}

public enum PresentationAdaptation: Sendable { case automatic, none, popover, sheet, fullScreenCover }

/// What a view asks of the sheet or the window that shows it.
private struct PresentationSettings: Equatable {
  var detent: PresentationDetent?
  var hasSeveralDetents: Bool = false
  var grabber: Visibility = .automatic
  var cornerRadius: CGFloat?
  var undimmedThrough: PresentationDetent?
  var isBackgroundClear: Bool = false
  var isBackgroundOpaque: Bool = true
  var scheme: ColorScheme?
}

private struct PresentationChange {
  let apply: (inout PresentationSettings) -> Void
}

/// Carries those settings over to the hosting controller.
@MainActor final class PresentationChrome {
  private var settings: PresentationSettings = PresentationSettings()

  func apply(to controller: UIViewController, from output: inout Output) {
    let old = exchange(&settings, with: PresentationSettings())
    for change in output.take(PresentationChange.self, since: 0) { change.apply(&settings) }
    guard settings != old else { return }
    if settings.scheme != old.scheme { controller.overrideUserInterfaceStyle = UIUserInterfaceStyle(settings.scheme) }
    guard controller.presentingViewController != nil else { return }
    if settings.isBackgroundClear { controller.view.backgroundColor = .clear }
    guard let sheet = controller.sheetPresentationController else { return }
    let shown = settings.detent ?? .large
    let (look, isNarrow) = (
      SystemLook.current.sheet, controller.presentingViewController?.traitCollection.horizontalSizeClass == .compact
    )
    if look.partialMargin != nil, isNarrow, !settings.isBackgroundClear {
      controller.view.backgroundColor = shown == .large ? .systemBackground : .clear
    }
    // Only the top edge of the view that a full-height sheet covers is drawn.
    if !settings.isBackgroundOpaque, shown == .large, isNarrow, look.showsPresenter {
      reportIgnored("what shows through the background of a full-height sheet")
    }
    let (detent, screen) = (shown.detent, UIScreen.main.bounds.height)
    let isUndimmed = settings.undimmedThrough.map { shown.height(screen) <= $0.height(screen) } ?? false
    sheet.largestUndimmedDetentIdentifier = isUndimmed ? detent.identifier : nil
    (sheet.detents, sheet.preferredCornerRadius) = ([detent], settings.cornerRadius)
    sheet.prefersGrabberVisible =
      settings.grabber == .automatic ? settings.hasSeveralDetents : settings.grabber == .visible
  }
}

private struct Detents: View {
  let content: any View
  let detents: Set<PresentationDetent>
  let selection: Binding<PresentationDetent>?

  var body: some View {
    let screen = UIScreen.main.bounds.height
    let shown = selection?.wrappedValue ?? detents.min { $0.height(screen) < $1.height(screen) }
    return AnyView(content).changingPresentation { ($0.detent, $0.hasSeveralDetents) = (shown, detents.count > 1) }
  }
}

extension View {
  public func preferredColorScheme(_ colorScheme: ColorScheme?) -> some View {
    changingPresentation { $0.scheme = colorScheme ?? $0.scheme }
  }

  public func presentationDetents(_ detents: Set<PresentationDetent>, selection: Binding<PresentationDetent>? = nil)
    -> some View
  {
    Detents(content: self, detents: detents, selection: selection)
  }

  public func presentationDragIndicator(_ visibility: Visibility) -> some View {
    changingPresentation { $0.grabber = visibility }
  }

  public func presentationCornerRadius(_ cornerRadius: CGFloat?) -> some View {
    changingPresentation { $0.cornerRadius = cornerRadius }
  }

  public func presentationBackgroundInteraction(_ interaction: PresentationBackgroundInteraction) -> some View {
    changingPresentation { $0.undimmedThrough = interaction.isEnabled ? interaction.largest : nil }
  }

  public func presentationBackground<S: ShapeStyle>(_ style: S) -> some View {
    presentationBackground { FillView(style: style, name: "background") }
  }

  public func presentationBackground<V: View>(@ViewBuilder content: () -> V) -> some View {
    let background = content()
    return changingPresentation { $0.isBackgroundClear = true }.placing { node, placement, output, context in
      if context.environment.isPresented {
        var region = placement.region
        region.safeArea = .none
        let layer = OverlapNode(.center, in: context, children: background._expand)
        let elements = output.collect { layer.place(centeredIn: region.host.bounds, of: region, into: &$0) }
        let isOpaque = elements.contains { $0.style.backgroundColor?.alpha == 1 && $0.style.alpha == 1 }
        output.elements += elements
        output.post(PresentationChange { $0.isBackgroundOpaque = isOpaque })
      }
      node.place(placement, into: &output)
    }
  }

  public func presentationCompactAdaptation(_ adaptation: PresentationAdaptation) -> some View {
    ignoring("a presentation's compact adaptation", if: adaptation != .automatic && adaptation != .sheet)
  }

  fileprivate func changingPresentation(_ change: @escaping (inout PresentationSettings) -> Void) -> ModifiedView {
    posting { _ in PresentationChange(apply: change) }
  }
}
