import SnapModel
import SnapRunner
@_exported import UIKit
@_exported import XCTest

/// A view or a view controller.
@MainActor @preconcurrency public protocol SnapshotSubject: UIResponder {}

extension UIView: SnapshotSubject {}
extension UIViewController: SnapshotSubject {}

/// Compares a view or controller with its references, or records them, in every variant of the matrix.
///
/// `subject` is evaluated anew for each variant, so make it in the call. `name` defaults to the test's. The picture is
/// taken once stores and loads have settled and `isReady` holds. Each of `scrollViews` adds one of its whole content.
@preconcurrency public func assertSnapshot<Subject: SnapshotSubject>(
  of subject: @autoclosure @escaping @MainActor () throws -> Subject, named name: String? = nil,
  options: @autoclosure @escaping @MainActor () -> SnapshotOptions = SnapshotOptions(),
  until isReady: @escaping @MainActor (Subject) -> Bool = { _ in true },
  scrollViews: (@MainActor (Subject) -> [String: UIScrollView])? = nil,
  file: StaticString = #filePath, line: UInt = #line
) {
  SnapshotRequest(subject, name, options, isReady, scrollViews, at: TestSite(file: file, line: line)).perform()
}

/// The same, from an asynchronous test. The main queue and main-actor tasks run while it waits.
@preconcurrency public func assertSnapshot<Subject: SnapshotSubject>(
  of subject: @autoclosure @escaping @MainActor () throws -> Subject, named name: String? = nil,
  options: @autoclosure @escaping @MainActor () -> SnapshotOptions = SnapshotOptions(),
  until isReady: @escaping @MainActor (Subject) -> Bool = { _ in true },
  scrollViews: (@MainActor (Subject) -> [String: UIScrollView])? = nil,
  file: StaticString = #filePath, line: UInt = #line
) async {
  await SnapshotRequest(subject, name, options, isReady, scrollViews, at: TestSite(file: file, line: line)).perform()
}

extension SnapshotRequest {
  fileprivate init<Subject: SnapshotSubject>(
    _ makeSubject: @escaping @MainActor () throws -> Subject, _ name: String?,
    _ options: @escaping @MainActor () -> SnapshotOptions, _ isReady: @escaping @MainActor (Subject) -> Bool,
    _ scrollViews: (@MainActor (Subject) -> [String: UIScrollView])?, at site: TestSite
  ) {
    let name = name ?? site.testName
    self.init(site: site) {
      let options = options()
      var script = CaptureScript(name: name, options: options) { captureWindow in
        let subject = try makeSubject()
        try captureWindow.install(options.subject(subject.content()))
        return [CaptureStep(name: name, isReady: { isReady(subject) }, scrollViews: { scrollViews?(subject) ?? [:] })]
      }
      script.mayHaveOtherNames = scrollViews != nil
      return [script]
    }
  }
}

extension SnapshotSubject {
  fileprivate func content() throws -> Subject.Content {
    if let view = self as? UIView { return .view(view) }
    if let controller = self as? UIViewController { return .controller(controller) }
    throw InputError("\(Self.self) is neither a view nor a view controller")
  }
}
