/// A method to call later. With no Objective-C runtime to look names up, it carries the call itself.
public struct Selector: Hashable, CustomStringConvertible, ExpressibleByStringLiteral, @unchecked Sendable {
  /// Calls the method on a target with as many of the arguments as it takes. False if the target has no such method.
  public typealias _Invocation = @MainActor (_ target: AnyObject, _ arguments: [Any?]) -> Bool

  public let description: String
  private let invocation: _Invocation?
  private var accepts: ((AnyObject) -> Bool)?

  public init(_ name: String) {
    description = name
    invocation = nil
  }

  public init(stringLiteral name: String) {
    self.init(name)
  }

  public init(_name name: String, invocation: @escaping _Invocation) {
    description = name
    self.invocation = invocation
  }

  package init(_ name: String, accepts: @escaping (AnyObject) -> Bool, invocation: @escaping _Invocation) {
    self.init(_name: name, invocation: invocation)
    self.accepts = accepts
  }

  package func isAccepted(by target: AnyObject) -> Bool { accepts?(target) ?? false }

  @MainActor @discardableResult
  package func send(to target: AnyObject, _ arguments: [Any?] = []) -> Bool {
    invocation?(target, arguments) ?? false
  }

  public static func == (left: Selector, right: Selector) -> Bool { left.description == right.description }
  public func hash(into hasher: inout Hasher) { hasher.combine(description) }
}
