import UIKit

/// The adapter adds a member for each image in a module's catalogs, as Xcode does.
public struct ImageResource: Hashable, Sendable {
  fileprivate let name: String

  public init(name: String, bundle: Bundle) { self.name = name }
}

public struct ColorResource: Hashable, Sendable {
  fileprivate let name: String

  public init(name: String, bundle: Bundle) { self.name = name }
}

extension UIImage {
  public convenience init(resource: ImageResource) { self.init(imageLiteralResourceName: resource.name) }
}

extension UIColor {
  public convenience init(resource: ColorResource) {
    let color = UIColor(named: resource.name) ?? .clear
    self.init { _ in color }
  }
}
