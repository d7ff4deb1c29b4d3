import SnapImage
import SnapModel
import SnapResources

/// All that a `UIImage` is, as a value.
struct ImageRecipe {
  enum Content {
    case blank
    case bitmap(Texture)
    /// An asset in a format that is not drawn, or with no format, one that is missing.
    case standIn(Digest, format: String?)
    case symbol(SymbolArtwork)
  }

  var content: Content
  /// In points, before the orientation and the symbol's style apply.
  var storedSize: Size
  var scale: Double = 1
  var name: String?
  var orientation: UIImage.Orientation = .up
  var renderingMode: UIImage.RenderingMode = .automatic
  var tint: UIColor?
  var slicing: ImageSlicing?
  var alignmentInsets: UIEdgeInsets?
  var flipsForRightToLeft: Bool = false
  var symbol: SymbolStyle?
  /// The asset's variant was drawn for the other direction.
  var isMirrored: Bool = false
  private var variants: ImageSet?

  init(_ content: Content, size: Size) {
    (self.content, storedSize) = (content, size)
  }

  init(_ texture: Texture, scale: Double, orientation: UIImage.Orientation = .up) {
    let scale = scale > 0 ? scale : 1
    self.init(
      .bitmap(texture), size: Size(width: Double(texture.width) / scale, height: Double(texture.height) / scale))
    (self.scale, self.orientation) = (scale, orientation)
  }

  init(systemName: String) {
    let artwork = SymbolArtwork(name: systemName)
    self.init(.symbol(artwork), size: artwork.size)
    (name, scale) = (systemName, RenderSession.current.environment.screen.scale)
    flipsForRightToLeft = systemName.contains("forward") || systemName.contains("backward")
  }

  init?(named name: String, in resources: ResourceLibrary, traits: UITraitCollection) {
    self.init(.blank, size: .zero)
    self.name = name
    variants = Self.reading { () throws(InputError) in try resources.imageSet(named: name) }
    guard let asset = asset(for: traits) else { return nil }
    show(asset)
    renderingMode =
      asset.intent == .template ? .alwaysTemplate : asset.intent == .original ? .alwaysOriginal : .automatic
    slicing = asset.slicing.map { ImageSlicing(caps: Self.edges($0.capInsets), mode: $0.tiles ? .tile : .stretch) }
    alignmentInsets = Self.edges(asset.alignmentInsets)
  }

  var isSymbol: Bool { if case .symbol = content { true } else { false } }
  var symbolStyle: SymbolStyle { symbol ?? SymbolStyle() }
  var isSideways: Bool { orientation.rawValue & 2 != 0 }

  var size: Size {
    var size = storedSize
    if isSymbol {
      let factor = symbolStyle.magnification(for: RenderSession.current.traits) * scale
      size = Size(width: (size.width * factor).rounded() / scale, height: (size.height * factor).rounded() / scale)
    }
    return isSideways ? Size(width: size.height, height: size.width) : size
  }

  func adding(_ configuration: UIImage.Configuration?) -> ImageRecipe {
    var result = self
    if let configuration { result.symbol = symbolStyle.overridden(by: configuration.style) }
    return result
  }

  /// With the asset's variant for these traits, such as its dark one.
  func resolved(for traits: UITraitCollection) -> ImageRecipe {
    var result = self
    if let asset = asset(for: traits) { result.show(asset) }
    return result
  }

  func report(ignoredProfile: String?) {
    guard let ignoredProfile else { return }
    let image = name.map { "the image '\($0)'" } ?? "image data"
    RenderSession.current.report(.ignoredProperty, "\(image) is drawn as sRGB, not in its profile '\(ignoredProfile)'")
  }

  private func asset(for traits: UITraitCollection) -> ImageAsset? {
    guard let variants else { return nil }
    var wanted = AssetTraits(RenderSession.current.environment)
    if traits.userInterfaceStyle != .unspecified {
      wanted.appearance = traits.userInterfaceStyle == .dark ? .dark : .light
    }
    return Self.reading { () throws(InputError) in try variants.image(for: wanted) }
  }

  private mutating func show(_ asset: ImageAsset) {
    (storedSize, scale, isMirrored) = (asset.size, asset.scale, asset.isMirrored)
    switch asset.content {
    case .bitmap(let texture, let ignoredProfile):
      content = .bitmap(texture)
      report(ignoredProfile: ignoredProfile)
    case .standIn(let format, let digest): content = .standIn(Digest(of: "\(name ?? "") \(digest)"), format: format)
    case .symbol(let digest):
      content = .symbol(SymbolArtwork(name: "\(name ?? "") \(digest)"))
      scale = RenderSession.current.environment.screen.scale
    }
  }

  private static func edges(_ insets: Insets) -> UIEdgeInsets {
    UIEdgeInsets(top: insets.top, left: insets.left, bottom: insets.bottom, right: insets.right)
  }

  /// An asset that cannot be read fails the snapshot.
  private static func reading<Value>(_ read: () throws(InputError) -> Value?) -> Value? {
    do {
      return try read()
    } catch {
      RenderSession.current.fail(error)
      return nil
    }
  }
}
