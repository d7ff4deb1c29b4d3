import SnapModel
import SnapRunner
import SnapTesting

/// One of the tests that the adapter writes for an app's previews.
public struct _PreviewTest: Sendable {
  private let source: String
  private let isConditional: Bool
  private let name: String
  private let qualifies: Bool
  private let views: Range<Int>
  private let file: StaticString
  private let line: UInt

  /// - Parameters:
  ///   - source: The class that stands for the preview, with its module.
  ///   - isConditional: Whether an `#if` may have left that class out.
  ///   - name: The case's name for a `#Preview`, and else the provider's.
  ///   - qualifies: Whether a provider's cases start with its name, to tell them from others in the file.
  ///   - views: Which of a provider's views this test takes. Each has its own, so that a crash stops no other.
  public init(
    _ source: String, isConditional: Bool, name: String, qualifies: Bool, views: Range<Int>, file: StaticString,
    line: UInt
  ) {
    (self.source, self.isConditional, self.name, self.qualifies) = (source, isConditional, name, qualifies)
    (self.views, self.file, self.line) = (views, file, line)
  }

  public func run() {
    let project = MainThread.run { MirroredCall.project }
    let suite = project?.label(of: "\(file)") ?? "\(file)"
    let site = TestSite(suite: suite, file: file, line: line)
    let excluded = project?.swift?.excludedPreviews ?? []
    func isExcluded(_ name: String) -> Bool {
      excluded.contains { $0.matches(suite) || $0.matches("\(suite)/\(name)") }
    }
    guard !isExcluded(name) else { return }
    guard let cases = MainThread.run({ (_typeByName(source) as? any _PreviewSource.Type)?.source.cases }) else {
      return site.report(isConditional ? nil : "the preview '\(name)' was not built")
    }
    for (index, name) in MainThread.run({ names(of: cases) }).enumerated()
    where views.contains(index) && !isExcluded(name) {
      SnapshotRequest(site: site) { [script(for: cases[index], named: name)] }.perform()
    }
  }

  @MainActor private func names(of cases: [PreviewCase]) -> [String] {
    var uses: [String: Int] = [:]
    return cases.map { preview in
      guard preview.isProvided else { return name }
      let own = preview.settings.name ?? preview.viewName
      let base = own.map { qualifies ? "\(name) \($0)" : $0 } ?? name
      uses[base.lowercased(), default: 0] += 1
      return uses[base.lowercased()] == 1 ? base : "\(base) \(uses[base.lowercased(), default: 0])"
    }
  }

  @MainActor private func script(for preview: PreviewCase, named name: String) -> CaptureScript {
    var options = SnapshotOptions()
    switch preview.settings.layout ?? .device {
    case .device: (options.width, options.height) = (.screen, .screen)
    case .sizeThatFits: (options.width, options.height) = (.fit, .fit)
    case .fixed(let width, let height): (options.width, options.height) = (.points(width), .points(height))
    }
    if let orientation = preview.settings.orientation {
      options.orientations = [[.landscapeLeft, .landscapeRight].contains(orientation) ? .landscapeLeft : .portrait]
    }
    var script = CaptureScript(name: name, options: options) { window in
      let made = preview.makeSubject()
      guard
        let content = (made as? UIView).map(Subject.Content.view)
          ?? (made as? UIViewController).map(Subject.Content.controller)
      else { throw InputError("the preview is neither a view nor a view controller") }
      try window.install(options.subject(content))
      return [CaptureStep(name: name, isReady: { true })]
    }
    script.mayHaveOtherNames = false
    script.blankWarning = "the preview is blank: it draws nothing, or all in one colour"
    return script
  }
}
