import SnapModel
import SnapRunner
import UIKit

/// One case, checked and ready to be made for each variant.
@MainActor struct CasePlan {
  let root: ViewPlan
  let controller: ControllerPlan?
  let constraints: [ConstraintPlan]
  let viewCount: Int

  func makeSubject(in container: Context.Container?) throws -> Subject {
    let builder = ViewBuilder(viewCount: viewCount)
    let view = try builder.build(root)
    var subject = builder.loadedSubjects.first { $0.view === view }?.subject ?? Subject(.view(view))
    if root.hasFrame {
      subject.defaultSize = SubjectSize(Size(width: view.frame.width, height: view.frame.height))
      subject.cellSize = nil
    } else if let size = root.type.defaultSize {
      subject.defaultSize = size
    }
    if let controller {
      controller.attach(to: &subject, in: container, builder: builder) { try finish(builder) }
    } else {
      try finish(builder)
    }
    return subject
  }

  private func finish(_ builder: ViewBuilder) throws {
    for step in builder.finishingSteps { try step() }
    NSLayoutConstraint.activate(constraints.compactMap { $0.make(among: builder.views) })
  }
}
