import Foundation
import SnapInterfaceBuilder
import SnapModel

/// A storyboard among the app's resources, read from its source.
@MainActor @preconcurrency open class UIStoryboard: NSObject {
  private let document: Result<InterfaceDocument, InputError>

  public init(name: String, bundle storyboardBundleOrNil: Bundle?) {
    document = Result { () throws(InputError) in
      let resources = RenderSession.current.resources(in: storyboardBundleOrNil)
      guard let found = try resources.interfaceDocument(named: name + ".storyboard") else {
        throw InputError("no storyboard named '\(name)' is among the resources")
      }
      return found
    }
  }

  fileprivate init(_ document: InterfaceDocument) {
    self.document = .success(document)
  }

  open func instantiateInitialViewController() -> UIViewController? {
    instantiate(nil, creator: nil)
  }

  open func instantiateViewController(withIdentifier identifier: String) -> UIViewController {
    instantiate(identifier, creator: nil) ?? UIViewController()
  }

  public func instantiateInitialViewController<ViewController: UIViewController>(
    creator: ((NSCoder) -> ViewController?)? = nil
  ) -> ViewController? {
    instantiate(nil, creator: creator) as? ViewController
  }

  public func instantiateViewController<ViewController: UIViewController>(
    identifier: String, creator: ((NSCoder) -> ViewController?)? = nil
  ) -> ViewController {
    guard let controller = instantiate(identifier, creator: creator) as? ViewController else {
      // There is no value to return, and iOS stops here too.
      let reason = RenderSession.current.failure.map { "\($0)" } ?? "it is not a \(ViewController.self)"
      fatalError("cannot instantiate the scene '\(identifier)': \(reason)")
    }
    return controller
  }

  private func instantiate(_ identifier: String?, creator: ((NSCoder) -> UIViewController?)?) -> UIViewController? {
    do {
      let document = try document.get()
      let element = identifier.map { document.controller(storyboardID: $0) } ?? document.initialController
      if let element { return NibScene(element, in: document).instantiate(in: NibContext(.runTime), creator: creator) }
      guard let identifier else { return nil }
      let known = document.graph.topLevelObjects.compactMap { $0["storyboardIdentifier"] }
      RenderSession.current.fail(
        .unknown("storyboard ID", identifier, among: known, at: SourceLocation(file: document.file)))
    } catch {
      RenderSession.current.fail(error)
    }
    return nil
  }
}

extension UIViewController {
  public var storyboard: UIStoryboard? { kept(NibLoader.self).map { UIStoryboard($0.document) } }
}
