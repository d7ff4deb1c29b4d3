import SnapImage
import SnapModel
import SnapResources

extension UIImage {
  public convenience init?(named name: String) {
    self.init(named: name, in: nil, with: nil)
  }

  public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traits: UITraitCollection?) {
    self.init(named: name, in: bundle, with: nil)
  }

  /// A missing image is a reported stand-in rather than nil, since apps unwrap their own images by force.
  public convenience init?(named name: String, in bundle: Bundle?, with configuration: Configuration?) {
    guard !name.isEmpty else { return nil }
    var recipe = Self.named(name, in: RenderSession.current.resources, savedSize: nil, at: nil).recipe
    recipe.symbol = configuration as? SymbolConfiguration
    self.init(recipe)
  }

  public convenience init(imageLiteralResourceName name: String) {
    self.init(Self.named(name, in: RenderSession.current.resources, savedSize: nil, at: nil).recipe)
  }

  public convenience init?(systemName name: String) {
    self.init(systemName: name, withConfiguration: nil)
  }

  public convenience init?(systemName name: String, compatibleWith traits: UITraitCollection?) {
    self.init(systemName: name, withConfiguration: nil)
  }

  public convenience init?(systemName name: String, withConfiguration configuration: Configuration?) {
    guard !name.isEmpty else { return nil }
    var recipe = ImageRecipe(.systemSymbol, name: name)
    recipe.symbol = configuration as? SymbolConfiguration
    self.init(recipe)
  }

  public convenience init?(data: Data) {
    self.init(data: data, scale: 1)
  }

  public convenience init?(data: Data, scale: CGFloat) {
    guard let bitmap = try? Bitmap(decoding: [UInt8](data)) else { return nil }
    self.init(cgImage: CGImage(texture: Texture(bitmap)), scale: scale, orientation: .up)
  }

  public convenience init?(contentsOfFile path: String) {
    guard let data = FileManager.default.contents(atPath: path) else { return nil }
    self.init(data: data, scale: path.contains("@3x.") ? 3 : path.contains("@2x.") ? 2 : 1)
  }

  /// `savedSize` is the size that a document remembers, for the stand-in of an image that is not found.
  package static func named(
    _ name: String, in resources: ResourceLibrary, savedSize: Size?, at location: SourceLocation?
  ) -> UIImage {
    var recipe = ImageRecipe(.missing(savedSize ?? Size(width: 24, height: 24)), name: name)
    recipe.location = location
    do {
      if let set = try resources.imageSet(named: name) { recipe.source = .asset(set) }
    } catch {
      RenderSession.current.fail(error)
    }
    return UIImage(recipe)
  }
}
