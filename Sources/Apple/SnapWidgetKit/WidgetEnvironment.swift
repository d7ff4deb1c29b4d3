public struct WidgetRenderingMode: Equatable, Sendable {
  public static let fullColor: Self = Self(name: "fullColor")
  public static let accented: Self = Self(name: "accented")
  public static let vibrant: Self = Self(name: "vibrant")

  private let name: String
}

public enum WidgetAccentedRenderingMode: Sendable { case accented, desaturated, accentedDesaturated, fullColor }

/// What the frame around a widget tells the views inside it.
struct WidgetPlacement: EnvironmentKey {
  static let defaultValue: WidgetPlacement = WidgetPlacement(family: .systemMedium)

  let family: WidgetFamily
}

extension EnvironmentValues {
  var widgetPlacement: WidgetPlacement {
    get { self[WidgetPlacement.self] }
    set { self[WidgetPlacement.self] = newValue }
  }

  public var widgetFamily: WidgetFamily { widgetPlacement.family }
  public var widgetRenderingMode: WidgetRenderingMode { widgetFamily.isOnLockScreen ? .vibrant : .fullColor }
  public var showsWidgetContainerBackground: Bool { !widgetFamily.isOnLockScreen }
  public var widgetContentMargins: EdgeInsets { widgetFamily.contentMargins }
}

extension WidgetFamily {
  var contentMargins: EdgeInsets {
    isOnLockScreen ? EdgeInsets() : EdgeInsets(top: 16, leading: 16, bottom: 16, trailing: 16)
  }
}

// No widget is drawn in the accented mode, and none is tapped.
extension View {
  public func widgetURL(_ url: URL?) -> some View { self }
  public func widgetAccentable(_ accentable: Bool = true) -> some View { self }
}

extension Image {
  public func widgetAccentedRenderingMode(_ renderingMode: WidgetAccentedRenderingMode?) -> some View { self }
}

public struct AccessoryWidgetBackground: View {
  public init() {}

  public var body: some View { Color.white.opacity(0.2) }
}
