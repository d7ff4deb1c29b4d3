import Foundation

/// Never called. Linking Foundation statically keeps only the files that some code names, but a cast looks for a bridge
/// at run time. Without the array's, no property list that has an array can be written.
@used func foundationBridges() -> [any _ObjectiveCBridgeable.Type] {
  [
    [Any].self, [AnyHashable: Any].self, Set<AnyHashable>.self, String.self, Bool.self, Int.self, Double.self,
    Data.self, Date.self, DateComponents.self, DateInterval.self, Decimal.self, IndexPath.self, URL.self,
    URLComponents.self, URLQueryItem.self,
  ]
}
