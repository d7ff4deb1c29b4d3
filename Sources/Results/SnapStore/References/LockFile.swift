import SnapFiles
import SnapModel

/// `tempura-snap.lock`: what drew the references. It explains a difference, and never decides one.
package struct LockFile: Equatable, Sendable, Codable {
  package static let name: String = "tempura-snap.lock"

  private var version: Int = 1
  package var renderer: Int
  /// Fingerprints by file name.
  package var fonts: [String: String]
  /// Versions by name.
  package var libraries: [String: String]

  package init(renderer: Int = Versions.renderer, fonts: [String: String], libraries: [String: String] = [:]) {
    self.renderer = renderer
    self.fonts = fonts
    self.libraries = libraries
  }

  /// Nil when there is none that can be read.
  package init?(in root: Folder) {
    guard let bytes = try? root.read(Self.name), let lock: LockFile = StoredJSON.decode(bytes) else { return nil }
    self = lock
  }

  package func write(in root: Folder) throws(InputError) {
    if LockFile(in: root) != self { try root.write(StoredJSON.encode(self, indented: true) + [10], to: Self.name) }
  }

  /// A phrase for each thing that is not as it was in `recorded`.
  package func drift(since recorded: LockFile) -> [String] {
    var phrases: [String] = []
    if renderer != recorded.renderer {
      phrases.append("the renderer went from version \(recorded.renderer) to \(renderer)")
    }
    for font in Set(fonts.keys).union(recorded.fonts.keys).sorted() where fonts[font] != recorded.fonts[font] {
      let change = fonts[font] == nil ? "is gone" : recorded.fonts[font] == nil ? "is new" : "changed"
      phrases.append("the font \(font) \(change)")
    }
    for (library, old) in recorded.libraries.sorted(by: <) {
      if let new = libraries[library], new != old { phrases.append("\(library) went from \(old) to \(new)") }
    }
    return phrases
  }
}
