import Foundation
import SnapInterfaceBuilder
import SnapModel

/// A XIB among the app's resources, read from its source.
@MainActor @preconcurrency open class UINib: NSObject {
  public struct OptionsKey: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public static let externalObjects: OptionsKey = OptionsKey(rawValue: "UINibExternalObjects")

    public init(rawValue: String) {
      self.rawValue = rawValue
    }
  }

  private enum Source {
    case file(name: String, bundle: Bundle?)
    /// A prototype cell, with the loader of its scene.
    case prototype(InterfaceElement, scene: NibLoader)
  }

  /// iOS autoreleases top-level objects, so apps hold them by weak outlets until they have added them to a view.
  private static let autoreleased: SessionValue<[[AnyObject]]> = SessionValue(madeForEachSession: { _ in [] })

  private let source: Source

  public init(nibName name: String, bundle bundleOrNil: Bundle?) {
    source = .file(name: name, bundle: bundleOrNil)
  }

  init(prototype: InterfaceElement, scene: NibLoader) {
    source = .prototype(prototype, scene: scene)
  }

  /// The top-level objects, in the order of the file.
  open func instantiate(withOwner ownerOrNil: Any?, options optionsOrNil: [OptionsKey: Any]? = nil) -> [Any] {
    switch source {
    case .prototype(let element, let scene):
      return [scene.loadPrototype(element)]
    case .file(let name, let bundle):
      do throws(InputError) {
        guard let document = try Self.document(named: name, in: bundle) else {
          throw InputError("no XIB named '\(name)' is among the resources")
        }
        let external = optionsOrNil?[.externalObjects] as? [String: Any] ?? [:]
        let loader = NibLoader(document, context: NibContext(.runTime))
        let objects = loader.loadObjects(owner: ownerOrNil, external: external)
        Self.autoreleased.value.append(objects)
        return objects
      } catch {
        RenderSession.current.fail(error)
        // Callers force-unwrap the first object, and the snapshot fails anyway.
        return [UIView()]
      }
    }
  }

  /// As on iOS, a file for this kind of device comes first.
  static func document(named name: String, in bundle: Bundle?) throws(InputError) -> InterfaceDocument? {
    let session = RenderSession.current
    let device = session.environment.screen.idiom == .pad ? "~ipad" : "~iphone"
    let resources = session.resources(in: bundle)
    if let specific = try resources.interfaceDocument(named: name + device + ".xib") { return specific }
    return try resources.interfaceDocument(named: name + ".xib")
  }
}

extension Bundle {
  @MainActor @preconcurrency @discardableResult
  public func loadNibNamed(_ name: String, owner: Any?, options: [UINib.OptionsKey: Any]? = nil) -> [Any]? {
    UINib(nibName: name, bundle: self).instantiate(withOwner: owner, options: options)
  }
}

extension UIViewController {
  /// Loads the XIB called `nibName`, else one named after an app's class, with or without its last word `Controller`.
  func loadViewFromNib() -> Bool {
    let bundle = nibBundle ?? InterfaceRegistry.bundle(for: type(of: self))
    var name = nibName
    if name == nil, AppClasses.contains(type(of: self)) {
      let className = _typeName(type(of: self), qualified: false)
      let candidates = (className.hasSuffix("Controller") ? [String(className.dropLast(10))] : []) + [className]
      name = candidates.first { candidate in
        do throws(InputError) {
          let owner = try UINib.document(named: candidate, in: bundle)?.owner
          return owner?.list("connections").contains { $0["property"] == "view" } ?? false
        } catch {
          RenderSession.current.fail(error)
          return false
        }
      }
    }
    guard let name else { return false }
    _ = UINib(nibName: name, bundle: bundle).instantiate(withOwner: self)
    if !isViewLoaded { RenderSession.current.fail(InputError("\(name).xib does not set its owner's view outlet")) }
    return isViewLoaded
  }
}

extension NibLoader {
  fileprivate func loadObjects(owner: Any?, external: [String: Any]) -> [AnyObject] {
    var objects: [AnyObject] = []
    controller = owner as? UIViewController
    for element in document.graph.topLevelObjects {
      if let identifier = element["placeholderIdentifier"] {
        if let given = identifier == "IBFilesOwner" ? owner : external[identifier] {
          register(given as AnyObject, for: element)
        }
      } else if element.isController {
        let controller = NibScene(element, in: document).instantiate(in: context)
        objects.append(controller)
      } else if let object = element.isView ? view(for: element) : plainObject(for: element) {
        objects.append(object)
      }
    }
    for case let view as UIView in objects { view.keep(self) }
    finishLoading()
    return objects
  }
}
