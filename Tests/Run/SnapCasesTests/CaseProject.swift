import Foundation
import SnapCases
import SnapModel
import SnapResources
import SnapRunner
import TestSupport
import XCTest

/// A scratch project with one case file, `a.snap.yaml`.
@MainActor struct CaseProject {
  let loaded: LoadedCases
  private let folder: ScratchFolder

  init(_ text: String, files: [String: String] = [:]) throws {
    try self.init(Data(text.utf8), files: files)
  }

  init(_ data: Data, files: [String: String] = [:]) throws {
    folder = try ScratchFolder()
    for (path, text) in files { try folder.write(text, to: path) }
    let url = try folder.write(data, to: "a.snap.yaml")
    loaded = CaseFile.load(
      SourceFile(kind: .caseFile, url: url, name: "a.snap.yaml", suite: "a", projectRoot: folder.url))
  }

  var errors: [String] { loaded.errors.map(\.description) }

  func capture(_ name: String = "default", _ variant: Variant = Variant()) throws -> Capture {
    let found = try XCTUnwrap(loaded.cases.first { $0.name == name }, "\(errors)")
    return try found.capture(variant, resources: ResourceLibrary(roots: [folder.url], base: folder.url))
  }

  /// Why the only case cannot be loaded or captured.
  var failure: String {
    if !errors.isEmpty { return errors.joined(separator: "\n") }
    do { return "no error, but \(try capture().tree.count) views" } catch { return "\(error)" }
  }
}

extension SnapshotCase {
  @MainActor func capture(_ variant: Variant, resources: ResourceLibrary) throws -> Capture {
    let captureWindow = CaptureWindow(variant, context: context, resources: resources)
    defer { captureWindow.end() }
    try captureWindow.install(makeSubject(variant))
    return try captureWindow.capture()
  }
}

extension Capture {
  subscript(id: String) -> CapturedView? { tree.first { $0.id == id } }

  var texts: [String] { tree.compactMap { $0.text?.string } }

  func frame(_ id: String) -> [Double]? { self[id].map { [$0.frame.x, $0.frame.y, $0.frame.width, $0.frame.height] } }
}

extension Variant {
  init(locale: String, appearance: Appearance = .light) {
    self.init([.locale: locale, .appearance: appearance.rawValue])
  }

  init(appearance: Appearance) { self.init([.appearance: appearance.rawValue]) }
  init(textSize: TextSize) { self.init([.textSize: textSize.rawValue]) }
}
