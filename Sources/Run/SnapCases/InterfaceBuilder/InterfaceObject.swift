import Foundation
import SnapInterfaceBuilder
import SnapModel
import SnapRunner
import SnapSession
import UIKit

/// A scene, view or cell of a storyboard or XIB, ready to be loaded for each variant.
struct InterfaceObject: Sendable {
  @MainActor struct Loaded {
    let subject: Subject
    let view: UIView
    fileprivate let context: NibContext

    /// Finds a view by outlet, id or label.
    func view(named name: String, at location: SourceLocation?) throws(InputError) -> UIView {
      try context.view(named: name, at: location)
    }
  }

  private let document: InterfaceDocument
  private let element: InterfaceElement
  private let size: SubjectSize?
  private let embedding: Embedding

  /// - Parameter object: A storyboard ID, reuse identifier, class name or id; nil for the initial scene or only view.
  init(url: URL, name: String, object: String?, at location: SourceLocation?) throws(InputError) {
    guard FileManager.default.fileExists(atPath: url.path) else {
      throw InputError("there is no file '\(name)'", at: location)
    }
    let document = try InterfaceDocumentCache.shared.document(at: url, name: name)
    self.init(try document.subject(named: object, at: location), in: document)
  }

  init(_ subject: InterfaceSubject, in document: InterfaceDocument) {
    func length(_ points: Double) -> SubjectSize.Length { points > 0 ? .points(points) : .fit }
    self.document = document
    element = subject.element
    size = subject.ownSize(in: document).map { SubjectSize(width: length($0.width), height: length($0.height)) }
    embedding = Embedding(of: subject.element, in: document.graph)
  }

  var placement: CanvasNotes.Placement {
    guard element.isController else {
      let outlets = document.owner?.list("connections") ?? []
      return outlets.contains { $0["property"] == "view" && $0["destination"] == element.id } ? .unknownTop : .unknown
    }
    let arrivals = document.graph.segues(to: element)
    if arrivals.contains(where: { $0.kind == "embed" }) { return .unknown }
    return arrivals.isEmpty && document.initialController !== element ? .unknownTop : .known
  }

  /// A container gives way to the scene that it shows, and an object that code cannot ask for to one that it can.
  var precedence: Int {
    let kinds = document.graph.segues(from: element).map(\.kind)
    let level =
      element.kind == "navigationController" ? 3 : kinds.contains("relationship") ? 2 : kinds.contains("embed") ? 1 : 0
    return 2 * level + (element.identifier == nil ? 1 : 0)
  }

  @MainActor func load() throws(InputError) -> Loaded {
    let context = NibContext(.canvas)
    let loaded = element.isController ? loadScene(in: context) : loadView(in: context)
    if let failure = RenderSession.current.failure { throw failure }
    return loaded
  }

  @MainActor private func loadView(in context: NibContext) -> Loaded {
    let view = NibLoader(document, context: context).loadView(element)
    view.translatesAutoresizingMaskIntoConstraints = true
    var subject = Subject(.view(view), defaultSize: size)
    if element.isCell { subject.cellSize = CellFitting(cell: view, element: element, document: document).size }
    return Loaded(subject: subject, view: view, context: context)
  }

  @MainActor private func loadScene(in context: NibContext) -> Loaded {
    let scene = NibScene(element, in: document)
    let controller = scene.instantiate(in: context)
    var subject = Subject(.controller(controller), defaultSize: size)
    subject.defaultContainer = { [embedding] in scene.wrap($0, as: embedding, in: context) }
    // A freeform scene is a popover or a part of another, and has its own size.
    subject.defaultIsSheet = embedding.isSheet && size == nil
    if embedding.isFormSheet { subject.defaultSheetStyle = .formSheet }
    subject.isKnownToHaveNoBars = embedding.isComplete
    loadShownViews(of: controller)
    return Loaded(subject: subject, view: controller.view, context: context)
  }

  /// So that a container's case can name the views of the scene inside it.
  @MainActor private func loadShownViews(of controller: UIViewController) {
    controller.loadViewIfNeeded()
    let shown = controller is UITabBarController ? Array(controller.children.prefix(1)) : controller.children
    shown.forEach(loadShownViews)
  }
}
