/// The outlets that UIKit's own classes have.
@MainActor enum BuiltInOutlets {
  static let companionViews: [String] = ["accessoryView", "backgroundView", "selectedBackgroundView", "titleView"]

  /// Those that show a view, and so matter with no code running.
  static func setView(_ name: String, of source: AnyObject, to target: Any) -> Bool {
    guard let view = target as? UIView else { return false }
    switch (name, source) {
    case ("view", let controller as UIViewController): controller.view = view
    case ("accessoryView", let cell as UITableViewCell): cell.accessoryView = view
    case ("backgroundView", let cell as UITableViewCell): cell.backgroundView = view
    case ("backgroundView", let cell as UICollectionViewCell): cell.backgroundView = view
    case ("selectedBackgroundView", let cell as UITableViewCell): cell.selectedBackgroundView = view
    case ("titleView", let item as UINavigationItem): item.titleView = view
    default: return false
    }
    return true
  }

  static func setCollaborator(_ name: String, of source: AnyObject, to target: Any) -> Bool {
    switch (name, source) {
    case ("dataSource", let table as UITableView): table.dataSource = target as? any UITableViewDataSource
    case ("dataSource", let view as UICollectionView): view.dataSource = target as? any UICollectionViewDataSource
    case ("dataSource", let picker as UIPickerView): picker.dataSource = target as? any UIPickerViewDataSource
    case ("delegate", let table as UITableView): table.delegate = target as? any UITableViewDelegate
    case ("delegate", let view as UICollectionView): view.delegate = target as? any UICollectionViewDelegate
    case ("delegate", let view as UITextView): view.delegate = target as? any UITextViewDelegate
    case ("delegate", let view as UIScrollView): view.delegate = target as? any UIScrollViewDelegate
    case ("delegate", let picker as UIPickerView): picker.delegate = target as? any UIPickerViewDelegate
    case ("delegate", let field as UITextField): field.delegate = target as? any UITextFieldDelegate
    case ("delegate", let bar as UISearchBar): bar.delegate = target as? any UISearchBarDelegate
    case ("delegate", let bar as UITabBar): bar.delegate = target as? any UITabBarDelegate
    case ("delegate", let recognizer as UIGestureRecognizer):
      recognizer.delegate = target as? any UIGestureRecognizerDelegate
    case ("gestureRecognizers", let view as UIView):
      for recognizer in target as? [UIGestureRecognizer] ?? [] { view.addGestureRecognizer(recognizer) }
    case ("prefetchDataSource", _): break
    default: return false
    }
    return true
  }
}
