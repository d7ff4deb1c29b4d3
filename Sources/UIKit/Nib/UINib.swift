@MainActor @preconcurrency open class UINib: NSObject {
  open func instantiate(withOwner owner: Any?, options: [AnyHashable: Any]? = nil) -> [Any] { [] }
}
