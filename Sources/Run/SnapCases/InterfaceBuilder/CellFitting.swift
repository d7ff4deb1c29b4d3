import SnapInterfaceBuilder
import SnapModel
import SnapRunner
import SnapSession
import UIKit

/// The size that a list gives a cell on the device, as far as the document tells.
@MainActor struct CellFitting {
  let cell: UIView
  let element: InterfaceElement
  let document: InterfaceDocument

  /// A collection's cell that was drawn narrower than any iPhone is one of a grid, which its layout sizes.
  private static let narrowestRow: Double = 320

  /// Nil to keep the saved size.
  func size() -> SubjectSize? {
    guard let saved = element.child(key: "frame")?.size, saved.height > 0 else { return nil }
    let width = RenderSession.current.environment.screen.size.width
    if let row = cell as? UITableViewCell {
      let height = hasFixedRows ? nil : fittedHeight(of: row.contentView, width: width, savedHeight: saved.height)
      return SubjectSize(width: .screen, height: .points(height ?? saved.height))
    }
    guard saved.width >= Self.narrowestRow else { return nil }
    let content = (cell as? UICollectionViewCell)?.contentView ?? cell
    let height = fittedHeight(of: content, width: width, savedHeight: saved.height)
    return height.map { SubjectSize(width: .screen, height: .points($0)) }
  }

  private var hasFixedRows: Bool {
    var height: Double?
    document.root.walk { table in
      if table.prototypes.contains(where: { $0 === element }) { height = table.number("rowHeight") }
    }
    return height ?? 0 > 0
  }

  /// Nil unless the constraints run from the top to the bottom through all that the cell shows.
  private func fittedHeight(of content: UIView, width: Double, savedHeight: Double) -> Double? {
    let isBuiltIn = element["style"] != nil || element.child(key: "contentConfiguration") != nil
    let frame = cell.frame
    defer { cell.frame = frame }
    let before = wholeViews(in: content, at: CGSize(width: width, height: savedHeight))
    guard isBuiltIn || isConstrainedToBottom(content) && content.systemLayoutSizeFitting(.zero).height >= 1 else {
      return nil
    }
    let size = cell.systemLayoutSizeFitting(
      CGSize(width: width, height: 0), withHorizontalFittingPriority: .required,
      verticalFittingPriority: .fittingSizeLevel)
    // A picture that code supplies, or a label that is only centred, asks for no room and would be squeezed out.
    guard size.height >= 1, isBuiltIn || before.isSubset(of: wholeViews(in: content, at: size)) else { return nil }
    return Double(size.height)
  }

  private func isConstrainedToBottom(_ content: UIView) -> Bool {
    let edges: [NSLayoutConstraint.Attribute] = [.bottom, .bottomMargin, .height]
    return (content.constraints + cell.constraints).contains { constraint in
      let ends = [
        (constraint.firstItem, constraint.firstAttribute), (constraint.secondItem, constraint.secondAttribute),
      ]
      return ends.contains { item, attribute in
        let view = (item as? UILayoutGuide)?.owningView ?? item as? UIView
        return (view === content || view === cell) && edges.contains(attribute)
      }
    }
  }

  /// The views that have some height, and all of it inside the cell. A label with no text needs none.
  private func wholeViews(in content: UIView, at size: CGSize) -> Set<ObjectIdentifier> {
    cell.frame = CGRect(origin: .zero, size: size)
    cell.layoutIfNeeded()
    var whole: Set<ObjectIdentifier> = []
    var waiting = content.subviews
    while let view = waiting.popLast() {
      guard !view.isHidden else { continue }
      if !(view is UIControl || view is UIScrollView) { waiting += view.subviews }
      let frame = view.convert(view.bounds, to: cell)
      let isInside = frame.height > 0 && frame.minY > -1 && frame.maxY < size.height + 1
      if hasRunAway(view) { continue }
      if isInside || Self.mayCollapse(view) { whole.insert(ObjectIdentifier(view)) }
    }
    return whole
  }

  /// An image view with a ratio and no image takes any width that is free, and a height to match.
  private func hasRunAway(_ view: UIView) -> Bool {
    guard let image = view as? UIImageView, image.image == nil,
      let saved = document.object(id: view.snapshotID)?.child(key: "frame")?.size
    else { return false }
    return Double(view.bounds.height) > 2 * saved.height
  }

  private static func mayCollapse(_ view: UIView) -> Bool {
    if let label = view as? UILabel { return label.text?.isEmpty ?? true }
    let isSpacer = type(of: view) == UIView.self && view.backgroundColor == nil && !view.isUnloadedCustomClass
    return isSpacer || view is UIStackView
  }
}
