import SnapModel
import SnapRunner
import UIKit

/// One view of a case, checked and ready to be made any number of times.
@MainActor final class ViewPlan {
  /// Its place among the case's views, by which constraints find it.
  let index: Int
  let location: SourceLocation
  var id: String?
  var type: ViewType = .view
  var hasFrame: Bool = false
  var make: Recipe<UIView> = { _ in UIView() }
  var subviews: [ViewPlan] = []

  init(index: Int, location: SourceLocation) {
    self.index = index
    self.location = location
  }
}

/// Makes the views of one variant.
@MainActor final class ViewBuilder {
  private(set) var views: [UIView?]
  /// Work that needs the whole tree, such as a stack's spacing after one of its views.
  var finishingSteps: [() throws -> Void] = []
  /// What was loaded from Interface Builder files. A scene's controller must live as long as its view.
  var loadedSubjects: [(view: UIView, subject: Subject)] = []

  init(viewCount: Int) {
    views = Array(repeating: nil, count: viewCount)
  }

  func build(_ plan: ViewPlan) throws -> UIView {
    let view = try plan.make(self)
    views[plan.index] = view
    view.snapshotID = plan.id ?? view.snapshotID
    view.sourceLocation = plan.location
    for subviewPlan in plan.subviews {
      let subview = try build(subviewPlan)
      subview.translatesAutoresizingMaskIntoConstraints = subviewPlan.hasFrame
      if let stack = view as? UIStackView {
        stack.addArrangedSubview(subview)
      } else {
        plan.type.content(view).addSubview(subview)
      }
    }
    return view
  }
}
