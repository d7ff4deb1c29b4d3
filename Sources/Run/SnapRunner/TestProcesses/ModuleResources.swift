import Foundation

/// For each test module, the folders whose resources win over others of the same name.
package struct ModuleResources: Sendable {
  private static let variable: String = "TEMPURA_SNAP_MODULE_RESOURCES"

  private let folders: [String: [String]]

  /// Absolute paths, by module.
  package init(_ folders: [String: [String]] = [:]) {
    self.folders = folders
  }

  package init(environment: [String: String]) {
    let data = Data((environment[Self.variable] ?? "").utf8)
    folders = (try? JSONDecoder().decode([String: [String]].self, from: data)) ?? [:]
  }

  /// What to add to a test process's environment.
  package var environment: [String: String] {
    [Self.variable: String(decoding: (try? JSONEncoder().encode(folders)) ?? Data(), as: UTF8.self)]
  }

  package subscript(module: String) -> [URL]? {
    folders[module]?.map { URL(fileURLWithPath: $0, isDirectory: true) }
  }
}

extension Run {
  /// Set in the environment of the test processes that the command starts.
  package nonisolated static var handoffVariable: String { Handoff.variable }
}
