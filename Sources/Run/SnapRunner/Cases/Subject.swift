import SnapModel
import UIKit

/// The view or controller under test, with what its source implies where the context is silent.
@MainActor package struct Subject {
  package enum Content {
    case view(UIView)
    case controller(UIViewController)
  }

  package var content: Content
  /// Used when the context names no container. It is given the subject's controller and returns the window's root.
  package var defaultContainer: (@MainActor (UIViewController) throws -> UIViewController)?
  /// Whether that container, or the subject itself, is presented as a sheet.
  package var defaultIsSheet: Bool = false
  package var defaultSheetStyle: UIModalPresentationStyle = .pageSheet
  /// Set where the source shows that no container made elsewhere can hold the controller.
  package var isKnownToHaveNoBars: Bool = false
  /// Used when the context names no size; nil for the screen.
  package var defaultSize: SubjectSize?
  /// Gives the size of a cell in a list, in place of `defaultSize`, if the project fits cells.
  package var cellSize: (@MainActor () -> SubjectSize?)?
  /// Called with the subject's controller once it is inside its containers, before it appears.
  package var didEmbed: (@MainActor (UIViewController) throws -> Void)?

  package init(
    _ content: Content, defaultContainer: (@MainActor (UIViewController) throws -> UIViewController)? = nil,
    defaultSize: SubjectSize? = nil
  ) {
    self.content = content
    self.defaultContainer = defaultContainer
    self.defaultSize = defaultSize
  }
}
