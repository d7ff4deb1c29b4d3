import Foundation

@MainActor @preconcurrency
public protocol UIAppearanceContainer: NSObjectProtocol {}
@MainActor @preconcurrency
public protocol UIAppearance: NSObjectProtocol {}

extension UIViewController: UIAppearanceContainer {}
extension UIPresentationController: UIAppearanceContainer {}

extension UIView: UIAppearance, UIAppearanceContainer {
  public static func appearance() -> Self { appearance(whenContainedInInstancesOf: []) }
  public static func appearance(for trait: UITraitCollection) -> Self {
    appearance(for: trait, whenContainedInInstancesOf: [])
  }

  public static func appearance(whenContainedInInstancesOf containerTypes: [any UIAppearanceContainer.Type]) -> Self {
    AppearanceProxies.proxy(inside: containerTypes, traits: nil) { instantiate() }
  }

  public static func appearance(
    for trait: UITraitCollection, whenContainedInInstancesOf containerTypes: [any UIAppearanceContainer.Type]
  ) -> Self {
    AppearanceProxies.proxy(inside: containerTypes, traits: trait) { instantiate() }
  }

  /// Called when the view enters a window, before `didMoveToWindow`.
  func applyAppearanceProxies() {
    for proxy in AppearanceProxies.proxies(for: self, inside: parentView) { adoptAppearance(of: proxy) }
  }
}

extension UIBarItem: UIAppearance {}

extension UIBarButtonItem {
  public static func appearance() -> UIBarButtonItem { appearance(whenContainedInInstancesOf: []) }

  public static func appearance(whenContainedInInstancesOf containerTypes: [any UIAppearanceContainer.Type])
    -> UIBarButtonItem
  {
    AppearanceProxies.proxy(inside: containerTypes, traits: nil) { UIBarButtonItem() }
  }
}

extension UITabBarItem {
  public static func appearance() -> UITabBarItem { appearance(whenContainedInInstancesOf: []) }

  public static func appearance(whenContainedInInstancesOf containerTypes: [any UIAppearanceContainer.Type])
    -> UITabBarItem
  {
    AppearanceProxies.proxy(inside: containerTypes, traits: nil) { UITabBarItem() }
  }
}

/// A proxy is an ordinary instance that never shows. What is set on it is copied to others that lack a value.
@MainActor
enum AppearanceProxies {
  private struct Entry {
    let proxy: NSObject
    let containers: [AnyClass]
    let traits: UITraitCollection?
    let classDepth: Int
    /// The depth of the session that made it.
    let scope: Int
  }

  /// The most specific first: by containers, then traits, then class, then scope.
  private static let entries: SessionValue<[Entry]> = SessionValue([])

  static func proxy<Object: NSObject>(
    inside containers: [any UIAppearanceContainer.Type], traits: UITraitCollection?, make: () -> Object
  ) -> Object {
    let (classes, fresh) = (containers.map { $0 as AnyClass }, make())
    // A proxy from outside, as from `setUp`, is not handed out, so that a snapshot cannot change it.
    let scope = RenderSession.current.depth
    let known = entries.value.first {
      type(of: $0.proxy) == type(of: fresh) && $0.containers.elementsEqual(classes) { $0 == $1 } && $0.traits == traits
        && $0.scope == scope
    }
    if let proxy = known?.proxy as? Object { return proxy }
    let depth = sequence(first: type(of: fresh) as AnyClass, next: _getSuperclass).count { _ in true }
    entries.value.append(Entry(proxy: fresh, containers: classes, traits: traits, classDepth: depth, scope: scope))
    entries.value.sort {
      ($0.containers.count, $0.traits == nil ? 0 : 1, $0.classDepth, $0.scope) > (
        $1.containers.count, $1.traits == nil ? 0 : 1, $1.classDepth, $1.scope
      )
    }
    return fresh
  }

  static func proxies<Object: NSObject>(for object: Object, inside container: UIView?) -> [Object] {
    entries.value.compactMap { entry in
      guard object.isKind(of: type(of: entry.proxy)) else { return nil }
      if let traits = entry.traits, container?.traitCollection.containsTraits(in: traits) != true { return nil }
      var missing = entry.containers[...]
      var responder: UIResponder? = container
      while let wanted = missing.first, let ancestor = responder {
        if ancestor.isKind(of: wanted) { missing.removeFirst() }
        responder = ancestor.next
      }
      return missing.isEmpty ? entry.proxy as? Object : nil
    }
  }
}
