import Foundation
import SnapModel

private var figures: SystemLook.SearchBar { SystemLook.current.searchBar }

@MainActor @preconcurrency
public protocol UISearchResultsUpdating: NSObjectProtocol {
  func updateSearchResults(for searchController: UISearchController)
}

@MainActor @preconcurrency
public protocol UISearchControllerDelegate: NSObjectProtocol {
  func willPresentSearchController(_ searchController: UISearchController)
  func didPresentSearchController(_ searchController: UISearchController)
  func willDismissSearchController(_ searchController: UISearchController)
  func didDismissSearchController(_ searchController: UISearchController)
}

extension UISearchControllerDelegate {
  public func willPresentSearchController(_ searchController: UISearchController) {}
  public func didPresentSearchController(_ searchController: UISearchController) {}
  public func willDismissSearchController(_ searchController: UISearchController) {}
  public func didDismissSearchController(_ searchController: UISearchController) {}
}

open class UISearchController: UIViewController {
  open private(set) var searchResultsController: UIViewController?
  open weak var searchResultsUpdater: (any UISearchResultsUpdating)?
  open weak var delegate: (any UISearchControllerDelegate)?
  open var obscuresBackgroundDuringPresentation: Bool = false
  open var dimsBackgroundDuringPresentation: Bool {
    get { obscuresBackgroundDuringPresentation }
    set { obscuresBackgroundDuringPresentation = newValue }
  }
  open var hidesNavigationBarDuringPresentation: Bool = true
  open var automaticallyShowsCancelButton: Bool = true
  open var automaticallyShowsScopeBar: Bool = true
  open var automaticallyShowsSearchResultsController: Bool = true
  open var showsSearchResultsController: Bool = false { didSet { searchDidChange() } }
  open var searchBar: UISearchBar { ownBar }

  private lazy var ownBar: UISearchBar = {
    let bar = UISearchBar(frame: CGRect(x: 0, y: 0, width: UIScreen.main.bounds.width, height: figures.height))
    bar.placeholder = SystemWord.search.text
    bar.isSystemPart = true
    bar.searchController = self
    return bar
  }()

  public init(searchResultsController: UIViewController?) {
    self.searchResultsController = searchResultsController
    super.init(nibName: nil, bundle: nil)
  }

  public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
    super.init(nibName: nibNameOrNil, bundle: nibBundleOrNil)
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
  }

  open var isActive: Bool {
    get { storedIsActive }
    set { storedIsActive = newValue }
  }
  private var storedIsActive: Bool = false {
    didSet {
      guard storedIsActive != oldValue else { return }
      if storedIsActive {
        delegate?.willPresentSearchController(self)
      } else {
        delegate?.willDismissSearchController(self)
      }
      if automaticallyShowsCancelButton { searchBar.showsCancelButton = storedIsActive }
      if automaticallyShowsScopeBar { searchBar.showsScopeBar = storedIsActive }
      if storedIsActive { searchDidChange() } else { searchBar.text = "" }
      if storedIsActive {
        delegate?.didPresentSearchController(self)
      } else {
        delegate?.didDismissSearchController(self)
      }
    }
  }

  var obscuresBackground: Bool { isActive && obscuresBackgroundDuringPresentation && shownResults == nil }

  /// The results, when they are to cover the content.
  var shownResults: UIViewController? {
    let hasText = automaticallyShowsSearchResultsController && searchBar.text?.isEmpty == false
    return isActive && (showsSearchResultsController || hasText) ? searchResultsController : nil
  }

  func searchDidChange() {
    searchResultsUpdater?.updateSearchResults(for: self)
    searchBar.setNeedsLayout()
    guard let container = searchBar.superview else { return }
    if let bar = container as? UINavigationBar {
      bar.contentDidChange()
    } else if searchBar.isDocked {
      container.superview?.setNeedsLayout()
    } else if shownResults != nil {
      searchBar.report(.unsupportedAPI, "search results are drawn only for a navigation item's search controller")
    }
  }
}
