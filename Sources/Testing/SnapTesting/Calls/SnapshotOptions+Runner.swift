import SnapLocale
import SnapModel
import SnapRunner
import SnapStore
import UIKit

extension SnapshotOptions {
  var context: Context {
    var context = Context()
    context.container = container.map(Context.Container.init)
    if width != nil || height != nil {
      context.size = SubjectSize(width: .init(width ?? .screen), height: .init(height ?? .screen))
    }
    context.safeArea = safeArea.map { Insets($0) }
    context.renderSafeArea = renderSafeArea
    context.keyboard = keyboard.map(Context.Keyboard.init)
    context.wholeContent = wholeContent
    return context
  }

  func matrix(in project: Project) throws -> Matrix {
    let tags = try locales.map { text in
      guard let tag = LocaleTag.canonical(text) else { throw InputError("'\(text)' is not a BCP 47 language tag") }
      return tag
    }
    let sizes = textSizes.map { category in TextSize.allCases.first { UIContentSizeCategory($0) == category } ?? .large
    }
    let values: [Axis: [String]] = [
      .device: devices,
      .orientation: orientations.map { ($0.isLandscape ? Orientation.landscape : .portrait).rawValue },
      .locale: tags,
      .appearance: appearances.map { ($0 == .dark ? Appearance.dark : .light).rawValue },
      .textSize: sizes.map(\.rawValue),
      .system: systems.map(\.rawValue),
    ]
    return try Matrix(values, in: project)
  }

  @MainActor package func subject(_ content: Subject.Content) -> Subject {
    var subject = Subject(content)
    if case .custom(let contain) = container { subject.defaultContainer = contain }
    if case .view(let view) = content, !view.bounds.isEmpty {
      subject.defaultSize = SubjectSize(Size(view.bounds.size))
    }
    return subject
  }
}

extension Context.Container {
  fileprivate init(_ container: SnapshotOptions.Container) {
    switch container {
    case .bare: self = .bare
    case .navigation: self = .navigation
    case .tabBar: self = .tabBar
    case .sheet: self = .sheet
    case .custom: self = .subjects
    }
  }
}

extension SubjectSize.Length {
  fileprivate init(_ length: SnapshotOptions.Length) {
    switch length {
    case .points(let points): self = .points(Double(points))
    case .fit: self = .fit
    case .screen: self = .screen
    }
  }
}

extension Context.Keyboard {
  init(_ keyboard: SnapshotOptions.Keyboard) {
    switch keyboard {
    case .hidden: self = .hidden
    case .standard: self = .standard
    case .height(let height): self = .height(Double(height))
    }
  }
}
