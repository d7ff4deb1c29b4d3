import SnapModel

public struct Glass: Equatable, Sendable {
  public static let regular: Glass = Glass(material: .regular)
  public static let clear: Glass = Glass(material: .clear)
  public static let identity: Glass = Glass(material: nil)

  fileprivate enum Kind { case regular, clear }

  fileprivate let material: Kind?
  fileprivate var tint: Color?

  public func tint(_ color: Color?) -> Glass { Glass(material: material, tint: color) }

  public func interactive(_ isEnabled: Bool = true) -> Glass { self }

  @MainActor fileprivate func element(
    _ shape: any Shape, at placement: Placement, in context: _ViewContext, of output: inout Output
  ) -> HostedElement {
    var element = output.element("Glass", role: .backdrop, at: placement)
    let (path, color) = (shape.path(in: element.bounds, of: context), tint?.resolved(in: context.environment))
    let painter = GlassPainter(isClear: material == .clear, tint: color)
    element.items = painter.items(in: path.area(FillStyle()), traits: context.environment.traits)
    (element.style.backgroundColor, element.style.cornerRadius) = (color, path.cornerRadius)
    return element
  }
}

public enum GlassEffectTransition: Sendable { case identity, matchedGeometry, materialize }

/// Posted by each piece of glass, for its container.
private struct GlassPiece {
  let glass: Glass
  let shape: any Shape
  let context: _ViewContext
  var globalFrame: CGRect

  /// The container draws the pieces of a union, as one.
  @MainActor var union: [AnyHashable]? { context.environment.isInGlassContainer ? context.environment.glassUnion : nil }
}

public struct GlassEffectContainer<Content: View>: View {
  private let spacing: CGFloat
  private let content: Content

  public init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
    (self.spacing, self.content) = (spacing ?? 0, content())
  }

  public var body: some View {
    VStack { content }.changingEnvironment { $0.isInGlassContainer = true }.placing {
      node, placement, output, context in
      let mark = output.posts.count
      let elements = output.collect { node.place(placement, into: &$0) }
      let pieces = Self.uniting(output.take(GlassPiece.self, since: mark))
      let (global, own) = (placement.globalFrame, placement.frame)
      for piece in pieces where piece.union != nil {
        var whole = placement
        whole.frame = piece.globalFrame.offsetBy(dx: own.minX - global.minX, dy: own.minY - global.minY)
        let element = piece.glass.element(piece.shape, at: whole, in: piece.context, of: &output)
        output.elements.append(element)
      }
      output.elements += elements
      if UIGlassContainerEffect.blends(pieces.map(\.globalFrame), within: spacing) {
        context.reportIgnored("the blending of nearby glass")
      }
    }
  }

  private static func uniting(_ pieces: [GlassPiece]) -> [GlassPiece] {
    pieces.reduce(into: []) { united, piece in
      let first = united.firstIndex { piece.union != nil && $0.union == piece.union && $0.glass == piece.glass }
      guard let first else { return united.append(piece) }
      united[first].globalFrame = united[first].globalFrame.union(piece.globalFrame)
    }
  }
}

extension EnvironmentValues {
  fileprivate var isInGlassContainer: Bool {
    get { self[default: false] }
    set { self[default: newValue] = newValue }
  }

  /// An id and its namespace.
  fileprivate var glassUnion: [AnyHashable]? {
    get { self[default: nil] }
    set { self[default: newValue] = newValue }
  }
}

extension View {
  public func glassEffect(_ glass: Glass = .regular, in shape: some Shape = Capsule()) -> some View {
    background {
      if let kind = glass.material, SystemLook.current.glass == nil {
        shape.fill(kind == .regular ? Material.regular : .ultraThin).overlay(shape.fill(glass.tint ?? .clear))
          .lacking("glass")
      } else if glass.material != nil {
        shape.placing { _, placement, output, context in
          let piece = GlassPiece(glass: glass, shape: shape, context: context, globalFrame: placement.globalFrame)
          output.post(piece)
          guard piece.union == nil else { return }
          let element = glass.element(shape, at: placement, in: context, of: &output)
          output.elements.append(element)
        }
      }
    }
  }

  public func glassEffectUnion(id: (some Hashable & Sendable)?, namespace: Namespace.ID) -> some View {
    changingEnvironment { $0.glassUnion = id.map { [AnyHashable($0), AnyHashable(namespace)] } }
  }

  public func glassEffectID(_ id: (some Hashable & Sendable)?, in namespace: Namespace.ID) -> some View { self }

  public func glassEffectTransition(_ transition: GlassEffectTransition) -> some View { self }

  public func backgroundExtensionEffect() -> some View { backgroundExtensionEffect(isEnabled: true) }

  public func backgroundExtensionEffect(isEnabled: Bool) -> some View {
    ignoring("the extension of a background", if: isEnabled)
  }

  /// Reports what the app has asked for, and the look is too early to have.
  func lacking(_ what: String, if isAbsent: Bool = true) -> ModifiedView {
    placing { node, placement, output, context in
      if isAbsent {
        RenderSession.current.report(.ignoredProperty, "\(SystemLook.absence(of: what)), in \(context.owner)")
      }
      node.place(placement, into: &output)
    }
  }
}
