public struct Toggle<Label: View>: View {
  private let configuration: ToggleStyleConfiguration

  public init(isOn: Binding<Bool>, @ViewBuilder label: () -> Label) {
    configuration = ToggleStyleConfiguration(label: _StylePart(label()), isOn: isOn)
  }

  public init(_ configuration: ToggleStyleConfiguration) where Label == _StylePart {
    self.configuration = configuration
  }

  public init(_ title: LocalizedStringKey, isOn: Binding<Bool>) where Label == Text {
    self.init(isOn: isOn) { Text(title) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, isOn: Binding<Bool>) where Label == Text {
    self.init(isOn: isOn) { Text(title) }
  }

  public init(_ title: LocalizedStringKey, systemImage: String, isOn: Binding<Bool>)
  where Label == SnapSwiftUI.Label<Text, Image> {
    self.init(isOn: isOn) { Label(title, systemImage: systemImage) }
  }

  public var body: some View { Styled(configuration) { SwitchToggleStyle().makeBody(configuration: $0) } }
}

public struct ToggleStyleConfiguration {
  public typealias Label = _StylePart

  public let label: Label
  @Binding public var isOn: Bool
  public let isMixed: Bool = false
}

@MainActor @preconcurrency public protocol ToggleStyle {
  associatedtype Body: View
  typealias Configuration = ToggleStyleConfiguration

  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

public struct SwitchToggleStyle: ToggleStyle {
  private var tint: Color?

  public init() {}

  public init(tint: Color) {
    self.tint = tint
  }

  public func makeBody(configuration: Configuration) -> some View {
    EnvironmentReader { _ in
      let isOn = configuration.isOn
      LabeledControl(configuration.label) {
        Borrowed(name: "Toggle", make: UISwitch.init) { control, environment in
          control.isOn = isOn
          control.onTintColor = tint.map { UIColor($0.resolved(in: environment)) } ?? environment.uiTint
        }
      }
    }
  }
}

public typealias DefaultToggleStyle = SwitchToggleStyle

public struct ButtonToggleStyle: ToggleStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    let isOn = configuration.isOn
    return EnvironmentReader { environment in
      let button = Button(action: {}, label: { configuration.label })
      if environment.hasButtonStyle {
        button.ignoring("the state of a toggle that has a button style")
      } else {
        let figures = SystemLook.current.configuredButton
        let share = environment.colorScheme == .dark ? figures.darkTintAlpha : figures.lightTintAlpha
        button.padding(.horizontal, figures.medium.padding.width).padding(.vertical, figures.medium.padding.height)
          .background(
            .tint.opacity(isOn ? share : 0),
            in: .rect(cornerRadius: figures.prefersCapsule ? .infinity : figures.medium.radius))
      }
    }
  }
}

extension ToggleStyle where Self == SwitchToggleStyle {
  public static var automatic: Self { Self() }
  public static var `switch`: Self { Self() }
}

extension ToggleStyle where Self == ButtonToggleStyle {
  public static var button: Self { Self() }
}

extension View {
  public func toggleStyle<S: ToggleStyle>(_ style: S) -> some View {
    styling(with: style) { $0.makeBody(configuration: $1) }
  }
}
