public struct ButtonRole: Equatable, Sendable {
  public static let destructive: ButtonRole = ButtonRole(name: "destructive")
  public static let cancel: ButtonRole = ButtonRole(name: "cancel")
  public static let close: ButtonRole = ButtonRole(name: "close")
  public static let confirm: ButtonRole = ButtonRole(name: "confirm")

  private let name: String
}

/// What a button shows that has only a role.
public struct DefaultButtonLabel: View {
  fileprivate let role: ButtonRole

  public var body: some View {
    switch role {
    case .confirm: Label(SystemWord.done.text, systemImage: "checkmark")
    case .cancel: Label(SystemWord.cancel.text, systemImage: "xmark")
    default:
      EnvironmentReader { environment in
        Label(role == .close ? "Close" : "Delete", systemImage: role == .close ? "xmark" : "trash")
          .ignoring(
            "the translation of a role's title",
            if: environment.barPlacement == nil && !_Snapshot.language.hasPrefix("en"))
      }
    }
  }
}

public struct Button<Label: View>: View {
  private let configuration: PrimitiveButtonStyleConfiguration

  public init(action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
    self.init(role: nil, action: action, label: label)
  }

  public init(role: ButtonRole?, action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {
    let row = _StylePart(HStack(content: label))
    configuration = PrimitiveButtonStyleConfiguration(role: role, label: row, action: action)
  }

  public init(_ configuration: PrimitiveButtonStyleConfiguration)
  where Label == PrimitiveButtonStyleConfiguration.Label {
    self.configuration = configuration
  }

  public var body: some View {
    Styled(configuration) { DefaultButtonStyle().makeBody(configuration: $0) }
      .captured(as: "Button", role: .button)
      .settingTraits { $0[PrimitiveButtonStyleConfiguration.self] = configuration }
  }
}

extension Button where Label == DefaultButtonLabel {
  public init(role: ButtonRole, action: @escaping @MainActor () -> Void) {
    self.init(role: role, action: action) { DefaultButtonLabel(role: role) }
  }
}

extension Button where Label == Text {
  public init(_ title: LocalizedStringKey, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void) {
    self.init(role: role, action: action) { Text(title) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void) {
    self.init(role: role, action: action) { Text(title) }
  }
}

extension Button where Label == SnapSwiftUI.Label<Text, Image> {
  public init(
    _ title: LocalizedStringKey, systemImage: String, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Label(title, systemImage: systemImage) }
  }

  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, systemImage: String, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void
  ) {
    self.init(role: role, action: action) { Label(title, systemImage: systemImage) }
  }
}

public struct ButtonStyleConfiguration {
  public typealias Label = _StylePart

  public let role: ButtonRole?
  public let label: Label
  public let isPressed: Bool = false
}

@MainActor @preconcurrency public struct PrimitiveButtonStyleConfiguration {
  public typealias Label = _StylePart

  public let role: ButtonRole?
  public let label: Label
  fileprivate let action: @MainActor () -> Void

  public func trigger() { action() }
}

@MainActor @preconcurrency public protocol ButtonStyle {
  associatedtype Body: View
  typealias Configuration = ButtonStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

@MainActor @preconcurrency public protocol PrimitiveButtonStyle {
  associatedtype Body: View
  typealias Configuration = PrimitiveButtonStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

extension View {
  public func buttonStyle<S: ButtonStyle>(_ style: S) -> some View {
    styling(with: style) { (style, button: PrimitiveButtonStyleConfiguration) in
      style.makeBody(configuration: ButtonStyleConfiguration(role: button.role, label: button.label))
        .changingEnvironment { $0.text.defaultAlignment = .center }
    }
  }

  public func buttonStyle<S: PrimitiveButtonStyle>(_ style: S) -> some View {
    styling(with: style) { $0.makeBody(configuration: $1) }
  }
}
