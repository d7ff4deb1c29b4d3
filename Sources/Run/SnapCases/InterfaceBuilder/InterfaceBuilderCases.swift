import SnapInterfaceBuilder
import SnapModel
import SnapRunner
import SnapSession
import UIKit

/// A storyboard or XIB as test cases: one for each scene, top-level view and prototype cell.
package enum InterfaceBuilderCases {
  package static func load(_ file: SourceFile, readableNames: Bool = false) -> LoadedCases {
    do {
      let document = try InterfaceDocumentCache.shared.document(at: file.url, name: file.name)
      let subjects = readableNames ? document.subjectsWithReadableNames : document.subjects
      let cases = subjects.map { subject in
        let object = InterfaceObject(subject, in: document)
        var testCase = SnapshotCase(
          suite: file.suite, name: subject.name, location: document.location(of: subject.element),
          inputs: [file.url.path]
        ) { _ in
          CanvasNotes.current.value.placement = object.placement
          return try object.load().subject
        }
        testCase.scenePrecedence = object.precedence
        return testCase
      }
      return LoadedCases(cases: cases)
    } catch {
      return LoadedCases(errors: [error])
    }
  }
}
