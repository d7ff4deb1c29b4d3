import UIKit

/// What the protocols' default properties hold for one object, since an extension cannot store anything.
@MainActor final class ViewStorage {
  private static var key: UInt8 = 0

  var model: Any?
  weak var controller: UIViewController?
  var isBeingSoftlyDismissed: Bool = false
  /// Set by the default `Routable.change`, which has no result by which to say so.
  var hasDeclinedChange: Bool = false
  let updates: UpdateQueue = UpdateQueue()

  static func of(_ owner: AnyObject) -> ViewStorage {
    if let storage = objc_getAssociatedObject(owner, &key) as? ViewStorage { return storage }
    let storage = ViewStorage()
    objc_setAssociatedObject(owner, &key, storage, .OBJC_ASSOCIATION_RETAIN_NONATOMIC)
    return storage
  }
}
