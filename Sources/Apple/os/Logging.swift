// swift-format-ignore-file: AlwaysUseLowerCamelCase

// Logs and signposts have no picture, so they are accepted and dropped.

public final class OSLog: Sendable {
  public enum Category: Sendable { case pointsOfInterest, dynamicTracing }

  public static let `default`: OSLog = OSLog(subsystem: "", category: "")
  public static let disabled: OSLog = .default

  public var signpostsEnabled: Bool { false }

  public init(subsystem: String, category: String) {}
  public init(subsystem: String, category: Category) {}

  public func isEnabled(type: OSLogType) -> Bool { false }
}

public enum OSLogType: UInt8, Sendable { case `default`, info, debug, error, fault }

public struct OSLogPrivacy: Sendable {
  public enum Mask: Sendable { case hash, none }

  public static let auto: Self = Self()
  public static let `public`: Self = Self()
  public static let `private`: Self = Self()
  public static let sensitive: Self = Self()

  public static func `private`(mask: Mask) -> Self { Self() }
  public static func sensitive(mask: Mask) -> Self { Self() }
}

public struct OSLogFormatting: Sendable {
  public static let decimal: Self = Self()
  public static let hex: Self = Self()
  public static let fixed: Self = Self()

  public static func fixed(precision: Int) -> Self { Self() }
}

public struct OSLogMessage: ExpressibleByStringInterpolation, StringInterpolationProtocol {
  public init(stringLiteral value: String) {}
  public init(stringInterpolation: OSLogMessage) {}
  public init(literalCapacity: Int, interpolationCount: Int) {}

  public mutating func appendLiteral(_ literal: String) {}
  public mutating func appendInterpolation(
    _ value: @autoclosure () -> Any?, format: OSLogFormatting = .decimal, privacy: OSLogPrivacy = .auto
  ) {}
}

public struct Logger: Sendable {
  public init() {}
  public init(_ log: OSLog) {}
  public init(subsystem: String, category: String) {}

  public func log(level: OSLogType = .default, _ message: OSLogMessage) {}
  public func trace(_ message: OSLogMessage) {}
  public func debug(_ message: OSLogMessage) {}
  public func info(_ message: OSLogMessage) {}
  public func notice(_ message: OSLogMessage) {}
  public func warning(_ message: OSLogMessage) {}
  public func error(_ message: OSLogMessage) {}
  public func critical(_ message: OSLogMessage) {}
  public func fault(_ message: OSLogMessage) {}
}

public func os_log(_ message: OSLogMessage, log: OSLog = .default, type: OSLogType = .default, _ values: Any...) {}
public func os_log(_ type: OSLogType, log: OSLog = .default, _ message: OSLogMessage, _ values: Any...) {}

@_disfavoredOverload
public func os_log(_ message: StaticString, log: OSLog = .default, type: OSLogType = .default, _ values: Any...) {}
@_disfavoredOverload
public func os_log(_ type: OSLogType, log: OSLog = .default, _ message: StaticString, _ values: Any...) {}

public enum OSSignpostType: Sendable { case begin, end, event }

public struct OSSignpostID: Hashable, Sendable {
  public static let exclusive: Self = Self(log: .default)

  public init(log: OSLog, object: AnyObject? = nil) {}
}

public func os_signpost(
  _ type: OSSignpostType, log: OSLog, name: StaticString, signpostID: OSSignpostID = .exclusive,
  _ format: StaticString = "", _ values: Any...
) {}

public final class OSSignpostIntervalState: Sendable {}

public struct OSSignposter: Sendable {
  public init() {}
  public init(logger: Logger) {}
  public init(subsystem: String, category: String) {}
  public init(subsystem: String, category: OSLog.Category) {}

  public func makeSignpostID() -> OSSignpostID { .exclusive }
  public func emitEvent(_ name: StaticString, id: OSSignpostID = .exclusive, _ message: OSLogMessage = "") {}
  public func endInterval(_ name: StaticString, _ state: OSSignpostIntervalState, _ message: OSLogMessage = "") {}

  public func beginInterval(_ name: StaticString, id: OSSignpostID = .exclusive, _ message: OSLogMessage = "")
    -> OSSignpostIntervalState
  { OSSignpostIntervalState() }

  public func withIntervalSignpost<Value>(
    _ name: StaticString, id: OSSignpostID = .exclusive, around task: () throws -> Value
  ) rethrows -> Value { try task() }
}
