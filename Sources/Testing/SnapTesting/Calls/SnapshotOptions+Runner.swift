import SnapDevices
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
    return context
  }

  func matrix(in project: Project) throws -> Matrix {
    func axis<Given, Value>(_ values: [Given], _ convert: (Given) throws -> Value) rethrows -> [Value]? {
      values.isEmpty ? nil : try values.map(convert)
    }
    var matrix = Matrix()
    matrix.devices = try axis(devices, project.device(named:))
    matrix.orientations = axis(orientations) { $0.isLandscape ? .landscape : .portrait }
    matrix.locales = try axis(locales) { text in
      guard let tag = LocaleTag.canonical(text) else { throw InputError("'\(text)' is not a BCP 47 language tag") }
      return tag
    }
    matrix.appearances = axis(appearances) { $0 == .dark ? .dark : .light }
    matrix.textSizes = axis(textSizes) { category in
      TextSize.allCases.first { UIContentSizeCategory($0) == category } ?? .large
    }
    return matrix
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
