import Foundation
import SnapFiles
import SnapModel
import Synchronization

/// A parsed and checked storyboard or XIB.
package final class InterfaceDocument: Sendable {
  /// What errors and diagnostics call the file.
  package let file: String
  /// The file's name without its extension, which also names its table of translations.
  package let name: String
  /// Where the file is, if it came from one.
  package let folder: URL?
  package let root: InterfaceElement
  package let graph: SceneGraph
  package let resources: SavedResources
  /// The ids of the objects that an outlet or an outlet collection leads to.
  package let outletDestinations: Set<String>
  private let objects: [String: InterfaceElement]

  package convenience init(contentsOf url: URL, name: String) throws(InputError) {
    try self.init(data: TextFile.bytes(at: url, name: name), name: name, url: url)
  }

  package init(data: Data, name: String, url: URL? = nil) throws(InputError) {
    let validation = Validation(file: name)
    file = name
    let last = name.split(separator: "/").last ?? ""
    self.name = String(last[..<(last.lastIndex(of: ".") ?? last.endIndex)])
    folder = url?.deletingLastPathComponent()
    root = try ElementParser.parse(data, file: name)
    try validation.checkPlatform(of: root)
    objects = try validation.objectsByID(in: root)
    try validation.checkValues(in: root, objects: objects)
    graph = SceneGraph(root: root, objects: objects)
    try validation.checkContainment(graph)
    resources = SavedResources(root: root)
    var destinations: Set<String> = []
    root.walk { element in
      if element.kind.hasPrefix("outlet"), let id = element["destination"] { destinations.insert(id) }
    }
    outletDestinations = destinations
  }

  package func object(id: String?) -> InterfaceElement? { id.flatMap { objects[$0] } }

  package func location(of element: InterfaceElement) -> SourceLocation {
    SourceLocation(file: file, line: element.line)
  }

  package var initialController: InterfaceElement? { object(id: root["initialViewController"]) }

  package func controller(storyboardID: String) -> InterfaceElement? {
    graph.topLevelObjects.first { $0["storyboardIdentifier"] == storyboardID }
  }

  /// The File's Owner of a XIB.
  package var owner: InterfaceElement? {
    graph.topLevelObjects.first { $0["placeholderIdentifier"] == "IBFilesOwner" }
  }
}

/// Parses each file once, however many snapshots and storyboard references need it.
package final class InterfaceDocumentCache: Sendable {
  private let documents: Mutex<[String: Result<InterfaceDocument, InputError>]> = Mutex([:])

  package static let shared: InterfaceDocumentCache = InterfaceDocumentCache()

  package func document(at url: URL, name: String) throws(InputError) -> InterfaceDocument {
    let key = url.path + "\n" + name
    if let known = documents.withLock({ $0[key] }) { return try known.get() }
    let result = Result { () throws(InputError) in try InterfaceDocument(contentsOf: url, name: name) }
    documents.withLock { $0[key] = result }
    return try result.get()
  }
}
