extension PrimitiveButtonStyleConfiguration {
  fileprivate var tint: any ShapeStyle { role == .destructive ? Color.red : TintShapeStyle() }

  /// In a bar's capsule, a button takes no accent colour.
  @ViewBuilder fileprivate func labelOnBarGlass(in environment: EnvironmentValues) -> some View {
    if environment.barPlacement == .confirmationAction || role == .confirm {
      label(in: Color.white, of: environment).fillingBarCapsule()
    } else {
      label(in: ownTint(in: environment), of: environment)
    }
  }

  /// The label colour, unless the app has chosen a tint or the role has one.
  fileprivate func ownTint(in environment: EnvironmentValues) -> any ShapeStyle {
    environment.colors.tint != nil || role == .destructive ? tint : Color.primary
  }

  fileprivate func label(in color: any ShapeStyle, of environment: EnvironmentValues) -> some View {
    label.defaultForeground(environment.isEnabled ? color : Color(.tertiaryLabel))
      .changingEnvironment { if $0.enclosingList == nil { $0.text.defaultAlignment = .center } }
  }
}

public struct BorderlessButtonStyle: PrimitiveButtonStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    EnvironmentReader { environment in
      if environment.isOnBarGlass {
        configuration.labelOnBarGlass(in: environment)
      } else {
        configuration.label(in: configuration.tint, of: environment)
      }
    }
  }
}

public typealias DefaultButtonStyle = BorderlessButtonStyle

public struct PlainButtonStyle: PrimitiveButtonStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    EnvironmentReader { configuration.label.opacity($0.isEnabled ? 1 : 0.5) }
  }
}

public struct BorderedButtonStyle: PrimitiveButtonStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    EnvironmentReader { environment in
      let figures = SystemLook.current.configuredButton
      let share = environment.colorScheme == .dark ? figures.darkTintAlpha : figures.lightTintAlpha
      let fill =
        environment.colors.tint == nil ? AnyShapeStyle(Color(figures.grayFill)) : AnyShapeStyle(.tint.opacity(share))
      configuration.label(in: configuration.tint, of: environment).bordered(with: fill, in: environment)
    }
  }
}

public struct BorderedProminentButtonStyle: PrimitiveButtonStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    EnvironmentReader { environment in
      let label = configuration.label(in: Color.white, of: environment)
      if environment.isOnBarGlass {
        label.fillingBarCapsule()
      } else {
        label.bordered(with: AnyShapeStyle(configuration.tint), in: environment)
      }
    }
  }
}

public struct GlassButtonStyle: PrimitiveButtonStyle {
  private let glass: Glass

  public init() {
    glass = .regular
  }

  public init(_ glass: Glass) {
    self.glass = glass
  }

  public func makeBody(configuration: Configuration) -> some View {
    EnvironmentReader { environment in
      let label = configuration.label(in: configuration.ownTint(in: environment), of: environment)
      if environment.isOnBarGlass {
        label
      } else {
        label.paddedAsButton(in: environment).glassEffect(glass, in: environment.buttonShape)
      }
    }
  }
}

public struct GlassProminentButtonStyle: PrimitiveButtonStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    EnvironmentReader { environment in
      let label = configuration.label(in: Color.white, of: environment)
      let tint = environment.isEnabled ? configuration.tint._fill(in: environment).color : nil
      if environment.isOnBarGlass {
        label.fillingBarCapsule()
      } else {
        label.paddedAsButton(in: environment).glassEffect(
          .regular.tint(tint.map { Color(UIColor($0)) }), in: environment.buttonShape)
      }
    }
  }
}

extension PrimitiveButtonStyle where Self == GlassButtonStyle {
  public static var glass: Self { Self() }

  public static func glass(_ glass: Glass) -> Self { Self(glass) }
}

extension PrimitiveButtonStyle where Self == GlassProminentButtonStyle {
  public static var glassProminent: Self { Self() }
}

extension PrimitiveButtonStyle where Self == BorderlessButtonStyle {
  public static var automatic: Self { Self() }
  public static var borderless: Self { Self() }
}

extension PrimitiveButtonStyle where Self == PlainButtonStyle {
  public static var plain: Self { Self() }
}

extension PrimitiveButtonStyle where Self == BorderedButtonStyle {
  public static var bordered: Self { Self() }
}

extension PrimitiveButtonStyle where Self == BorderedProminentButtonStyle {
  public static var borderedProminent: Self { Self() }
}

public struct ButtonBorderShape: Equatable, Sendable {
  public static let automatic: Self = Self(radius: nil)
  public static let roundedRectangle: Self = Self(radius: nil, isRectangle: true)
  public static let capsule: Self = Self(radius: .infinity)
  public static let circle: Self = Self(radius: .infinity, isCircle: true)

  fileprivate let radius: CGFloat?
  fileprivate var isCircle: Bool = false
  fileprivate var isRectangle: Bool = false

  public static func roundedRectangle(radius: CGFloat) -> Self { Self(radius: radius) }
}

extension EnvironmentValues {
  fileprivate var buttonBorder: ButtonBorderShape {
    get { self[default: .automatic] }
    set { self[default: newValue] = newValue }
  }

  fileprivate var buttonSize: SystemLook.ButtonSize {
    let figures = SystemLook.current.configuredButton
    return switch controlSize {
    case .mini, .small: figures.small
    case .regular: figures.medium
    case .large, .extraLarge: figures.large
    }
  }

  @MainActor fileprivate var buttonShape: AnyShape {
    let isCapsule = SystemLook.current.configuredButton.prefersCapsule && !buttonBorder.isRectangle
    let radius = buttonBorder.radius ?? (isCapsule ? .infinity : buttonSize.radius)
    return buttonBorder.isCircle ? AnyShape(Circle()) : AnyShape(RoundedRectangle(cornerRadius: radius))
  }
}

extension View {
  public func buttonBorderShape(_ shape: ButtonBorderShape) -> some View {
    changingEnvironment { $0.buttonBorder = shape }
  }

  fileprivate func paddedAsButton(in environment: EnvironmentValues) -> some View {
    let size = environment.buttonSize
    return changingEnvironment { $0.text.defaultFont = Font(uiStyle: size.titleStyle) }
      .padding(.horizontal, environment.buttonBorder.isCircle ? size.padding.height : size.padding.width)
      .padding(.vertical, size.padding.height)
  }

  fileprivate func bordered(with fill: AnyShapeStyle, in environment: EnvironmentValues) -> some View {
    let disabled = AnyShapeStyle(Color(SystemLook.current.configuredButton.disabledFill))
    return paddedAsButton(in: environment).background(
      environment.isEnabled ? fill : disabled, in: environment.buttonShape)
  }
}
