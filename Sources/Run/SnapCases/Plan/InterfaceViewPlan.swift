import SnapModel
import SnapSession
import UIKit

/// A view from a storyboard or XIB, with the changes that a case makes to it.
@MainActor struct InterfaceViewPlan {
  private struct Change {
    /// An outlet, label or id; nil for the view itself.
    let name: String?
    let setters: [Property<UIView>.Setter]
  }

  private let object: InterfaceObject
  private var changes: [Change] = []
  private let location: SourceLocation

  init(file: Input, fields: Fields) throws {
    var fields = fields
    let path = file.scope.file.resolving(try file.node.string())
    let name = try fields.take("object").last
    location = name?.location ?? file.location
    object = try InterfaceObject(url: path.url, name: path.name, object: name?.node.string(), at: location)
    file.scope.planner.noteInput(path)
    let named = try fields.take("set").flatMap { try $0.fields().entries }
    guard !named.isEmpty || !fields.entries.isEmpty else { return }
    // The keys that a view takes depend on its class, which one trial load reveals. What that reports is dropped.
    let outer = RenderSession.current
    let session = RenderSession.begin(outer.environment, fonts: outer.fonts, resources: outer.resources)
    defer { session.end() }
    let trial = try object.load()
    changes = [Change(name: nil, setters: try ViewType.of(trial.view).table.setters(for: fields))]
    for entry in named {
      let type = ViewType.of(try trial.view(named: entry.key, at: entry.source.keyLocation))
      guard let input = try entry.input() else { continue }
      changes.append(Change(name: entry.key, setters: try type.table.setters(for: input.fields())))
    }
  }

  func make(_ builder: ViewBuilder) throws -> UIView {
    let loaded = try object.load()
    builder.loadedSubjects.append((loaded.view, loaded.subject))
    for change in changes {
      var view = try change.name.map { try loaded.view(named: $0, at: location) } ?? loaded.view
      for set in change.setters { try set(&view, builder) }
    }
    return loaded.view
  }
}
