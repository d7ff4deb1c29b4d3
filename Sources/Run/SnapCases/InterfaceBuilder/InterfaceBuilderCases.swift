import SnapInterfaceBuilder
import SnapModel
import SnapRunner

/// A storyboard or XIB as test cases: one for each scene, top-level view and prototype cell.
package enum InterfaceBuilderCases {
  package static func load(_ file: SourceFile) -> LoadedCases {
    do {
      let document = try InterfaceDocumentCache.shared.document(at: file.url, name: file.name)
      let cases = document.subjects.map { subject in
        let object = InterfaceObject(subject, in: document)
        return SnapshotCase(
          suite: file.suite, name: subject.name, location: document.location(of: subject.element),
          inputs: [file.url.path]
        ) { _ in try object.load().subject }
      }
      return LoadedCases(cases: cases)
    } catch {
      return LoadedCases(errors: [error])
    }
  }
}
