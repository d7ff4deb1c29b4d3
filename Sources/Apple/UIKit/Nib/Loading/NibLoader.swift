import Foundation
import SnapInterfaceBuilder
import SnapModel
import SnapResources

/// Makes the objects of one scene, XIB or prototype cell, and knows them by id.
@MainActor package final class NibLoader {
  private struct Entry {
    let element: InterfaceElement
    weak var object: AnyObject?
  }

  let document: InterfaceDocument
  let context: NibContext
  let traits: VariationTraits
  let resources: ResourceLibrary
  /// The controllers that hold this scene, to find a cycle that runs through several storyboards.
  let ancestors: [InterfaceElement]
  /// The scene's controller, which embed segues add children to.
  weak var controller: UIViewController?
  /// The loader of the scene that a prototype cell belongs to, where its connections may lead.
  weak var outer: NibLoader?
  /// Objects that nothing else may hold: guides, uninstalled views and constraints, and a scene's extra objects.
  var retained: [AnyObject] = []
  /// The views that a size class leaves out, with all inside them.
  var uninstalled: Set<String?> = []
  /// Off for a container that is made to hold one given scene.
  var followsRelationships: Bool = true
  var pendingEmbeds: [(segue: InterfaceElement, container: UIView)] = []
  private var entries: [Entry] = []
  private var indexes: [String: Int] = [:]
  private var connectedCount: Int = 0

  package init(_ document: InterfaceDocument, context: NibContext, ancestors: [InterfaceElement] = []) {
    let session = RenderSession.current
    let screen = session.environment.screen
    self.document = document
    self.context = context
    self.ancestors = ancestors
    traits = VariationTraits(width: screen.horizontalSizeClass, height: screen.verticalSizeClass, idiom: screen.idiom)
    resources = document.folder.map { session.resources.preferring([$0]) } ?? session.resources
    context.add(self)
    reportUnknownParts(of: document.root, owner: document.root)
  }

  var isCanvas: Bool { context.mode == .canvas }

  func register(_ object: AnyObject, for element: InterfaceElement) {
    guard let id = element.id else { return }
    indexes[id] = entries.count
    entries.append(Entry(element: element, object: object))
  }

  func object(id: String?) -> AnyObject? {
    id.flatMap { indexes[$0] }.flatMap { entries[$0].object } ?? outer?.object(id: id)
  }

  var loadedObjects: [(element: InterfaceElement, object: AnyObject)] { objects(from: 0) }

  /// The objects made since the last call. A controller's view loads later than the controller.
  func takeNewObjects() -> [(element: InterfaceElement, object: AnyObject)] {
    defer { connectedCount = entries.count }
    return objects(from: connectedCount)
  }

  private func objects(from start: Int) -> [(element: InterfaceElement, object: AnyObject)] {
    entries[start...].compactMap { entry in entry.object.map { (entry.element, $0) } }
  }

  // MARK: Properties

  /// Hands each property to `apply`, then those of the variations that hold, and reports any that it does not take.
  func applyProperties(of element: InterfaceElement, owner: InterfaceElement? = nil, _ apply: (NibValue) throws -> Bool)
  {
    reportUnknownParts(of: element, owner: owner ?? element)
    for source in [element] + traits.variations(of: element) {
      for property in source.properties where !InertProperties.isSkipped(property.name, on: element.kind) {
        let value = NibValue(property: property, owner: owner ?? element, loader: self)
        guard (try? apply(value)) != true else { continue }
        let name = property.attribute.map { "\(property.name)=\"\($0.prefix(40))\"" } ?? property.name
        reportIgnored(name, of: element, owner: owner ?? element, line: property.line)
      }
    }
  }

  /// Reads one attribute ahead of the others, because the object is made from it.
  func applyProperty(_ name: String, of element: InterfaceElement, _ apply: (NibValue) throws -> Void) {
    guard let text = element[name] else { return }
    let property = InterfaceProperty(name: name, line: element.line, attribute: text)
    guard (try? apply(NibValue(property: property, owner: element, loader: self))) == nil else { return }
    reportIgnored("\(name)=\"\(text.prefix(40))\"", of: element, owner: element, line: element.line)
  }

  /// The text from the strings file that has the document's name, under the key `ID.KEY`.
  func translate(_ text: String, key: String, of owner: InterfaceElement) -> String {
    guard let id = owner.id, !text.isEmpty else { return text }
    let environment = RenderSession.current.environment
    do {
      let found = try resources.translation(
        of: "\(id).\(key)", table: document.name, default: text, isForDocument: true, in: environment)
      if found.isMissing, environment.locale != resources.developmentLanguage {
        let message = "'\(id).\(key)' in \(document.name).strings has no translation for \(environment.locale)"
        report(.missingTranslation, message, line: owner.line, id: id)
      }
      for omission in found.omissions { RenderSession.current.report(omission) }
      if found.isFound {
        RenderSession.current.note(string: found.text.format, key: "\(id).\(key)", table: document.name)
      }
      return found.text.string()
    } catch {
      context.fail(error)
      return text
    }
  }

  // MARK: Diagnostics

  func location(_ line: Int) -> SourceLocation { SourceLocation(file: document.file, line: line) }

  func report(_ code: Diagnostic.Code, _ message: String, line: Int, id: String? = nil) {
    RenderSession.current.report(Diagnostic(code, message, at: location(line), id: id))
  }

  func reportUnknownParts(of element: InterfaceElement, owner: InterfaceElement) {
    for part in element.unknownParts {
      report(.ignoredProperty, "\(part.name) on <\(part.kind)> is not applied", line: part.line, id: owner.id)
    }
  }

  func reportIgnored(_ name: String, of element: InterfaceElement, owner: InterfaceElement, line: Int) {
    report(.ignoredProperty, "\(name) on <\(element.kind)> is not applied", line: line, id: owner.id)
  }
}
