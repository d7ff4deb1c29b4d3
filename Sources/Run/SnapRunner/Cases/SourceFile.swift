import Foundation

/// A case file, storyboard or XIB that a run has found.
package struct SourceFile: Hashable, Sendable {
  package enum Kind: Sendable { case caseFile, interfaceBuilder }

  package var kind: Kind
  package var url: URL
  /// The path from the project root, for messages.
  package var name: String
  /// The suite of its cases, unless the file sets another.
  package var suite: String
  package var projectRoot: URL

  package init(kind: Kind, url: URL, name: String, suite: String, projectRoot: URL) {
    self.kind = kind
    self.url = url
    self.name = name
    self.suite = suite
    self.projectRoot = projectRoot
  }
}
