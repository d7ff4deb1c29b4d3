import SnapModel
import UIKit

/// One section of a table or a collection. Its cells are all made at once, as static cells are.
@MainActor struct ListSection<Cell: UIView> {
  var headerTitle: String?
  var footerTitle: String?
  var headerView: UIView?
  var footerView: UIView?
  var cells: [Cell] = []
}

extension ValueType where Value: UIView {
  /// A cell of `type`, or any other view, which then fills the content view of a new cell.
  static func cell(_ type: @autoclosure @escaping @MainActor () -> ViewType, make: @escaping @MainActor () -> Value)
    -> Self
  {
    ValueType<UIView>.view(defaultType: type()).map { view in
      if let cell = view as? Value { return cell }
      let cell = make()
      type().content(cell).fill(with: view)
      return cell
    }
  }
}

extension UIView {
  func fill(with view: UIView) {
    view.translatesAutoresizingMaskIntoConstraints = false
    addSubview(view)
    NSLayoutConstraint.activate([
      view.topAnchor.constraint(equalTo: topAnchor), view.bottomAnchor.constraint(equalTo: bottomAnchor),
      view.leadingAnchor.constraint(equalTo: leadingAnchor), view.trailingAnchor.constraint(equalTo: trailingAnchor),
    ])
  }

  /// Keeps a list's data source alive as long as the list, which holds it weakly.
  func retain(dataSource: AnyObject) {
    objc_setAssociatedObject(self, dataSourceKey, dataSource, .OBJC_ASSOCIATION_RETAIN_NONATOMIC)
  }
}

@MainActor private let dataSourceKey: UnsafeRawPointer = UnsafeRawPointer(
  UnsafeMutablePointer<UInt8>.allocate(capacity: 1))
