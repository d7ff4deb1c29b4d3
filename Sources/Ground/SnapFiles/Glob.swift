import Foundation

/// A shell pattern over paths and snapshot names. `*` also crosses slashes.
package struct Glob: Hashable, Sendable, Codable {
  package let pattern: String

  package init(_ pattern: String) {
    self.pattern = pattern.count > 1 && pattern.hasSuffix("/") ? String(pattern.dropLast()) : pattern
  }

  /// The pattern that stands for exactly this text.
  package init(literal: String) {
    pattern = literal.map { "*?[\\".contains($0) ? "\\\($0)" : "\($0)" }.joined()
  }

  /// Whether the pattern matches the path, or one of the folders that it starts with.
  package func matches(_ path: String) -> Bool {
    fnmatch(pattern, path, 0) == 0 || fnmatch(pattern + "/*", path, 0) == 0
  }
}
