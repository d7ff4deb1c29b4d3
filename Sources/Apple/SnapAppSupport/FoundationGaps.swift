// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

// Small parts of Apple's Foundation and Core Foundation that Linux's lacks.

public typealias CFString = NSString
public typealias CFDictionary = [AnyHashable: Any]
public typealias CFBoolean = NSNumber
public typealias CFTypeRef = AnyObject
public typealias CFIndex = Int
public typealias NSInteger = Int
public typealias CFAbsoluteTime = Double
public typealias OSStatus = Int32

public final class CFAllocator: Sendable {}

public var kCFBooleanTrue: CFBoolean! { true }
public var kCFBooleanFalse: CFBoolean! { false }
public let kCFAllocatorDefault: CFAllocator! = nil
public let NSEC_PER_SEC: UInt64 = 1_000_000_000
public let NSEC_PER_MSEC: UInt64 = 1_000_000
public let USEC_PER_SEC: UInt64 = 1_000_000
public var kCFBundleVersionKey: CFString! { "CFBundleVersion" }
public var kCFBundleNameKey: CFString! { "CFBundleName" }
public var kCFBundleIdentifierKey: CFString! { "CFBundleIdentifier" }
public let noErr: OSStatus = 0
public let HUGE: Float = .greatestFiniteMagnitude

public func CFAbsoluteTimeGetCurrent() -> CFAbsoluteTime { _Snapshot.now.timeIntervalSinceReferenceDate }

/// Apple's only reseeds, and here random numbers are the same on every run.
public func arc4random_stir() {}

/// Apple's takes an optional.
@_disfavoredOverload @discardableResult public func dlclose(_ handle: UnsafeMutableRawPointer?) -> Int32 {
  handle.map(Glibc.dlclose) ?? -1
}

extension URLCache {
  public convenience init(memoryCapacity: Int, diskCapacity: Int, directory: URL? = nil) {
    self.init(memoryCapacity: memoryCapacity, diskCapacity: diskCapacity, diskPath: directory?.path)
  }
}

extension NSObjectProtocol {
  public static func classForCoder() -> AnyClass { self }
}

infix operator ~~>> : CastingPrecedence

/// What the adapter writes for `as [NSNumber]`, which Linux does not bridge.
public func ~~>> <Numbers>(values: Any?, type: Numbers.Type) -> Numbers {
  let numbers = (values as? [Any])?.compactMap {
    ($0 as? CGFloat).map { NSNumber(value: Double($0)) } ?? $0 as? NSNumber
  }
  guard let result = numbers as Any as? Numbers else { fatalError("nil is not a list of numbers") }
  return result
}

extension ProcessInfo {
  public var isMacCatalystApp: Bool { false }
  public var isiOSAppOnMac: Bool { false }
  public var isLowPowerModeEnabled: Bool { false }
}

extension Progress {
  /// What `Progress()` calls, and what a subclass inherits for it. An extension cannot declare `init()` itself.
  public convenience init(_nothing: Void = ()) { self.init(parent: nil, userInfo: nil) }
}

extension NSAttributedString {
  /// What `NSAttributedString()` calls.
  @_disfavoredOverload public convenience init(_nothing: Void = ()) { self.init(string: "") }
}

extension Decimal {
  /// A field of Apple's own struct, which apps read.
  public var _isNegative: UInt32 { sign == .minus ? 1 : 0 }
}

extension DispatchTime {
  public func advanced(by interval: DispatchTimeInterval) -> DispatchTime { self + interval }
}

extension NSPredicate {
  /// What `NSPredicate()` calls. It can be handed to a fetch request, and on iOS too it cannot be evaluated.
  @_disfavoredOverload public convenience init(_nothing: Void = (), file: String = #filePath, line: Int = #line) {
    self.init(_format: "", arguments: [], file: file, line: line)
  }

  /// Only the form that checks text against a regular expression. Any other stops the test that evaluates it.
  public convenience init(_format format: String, arguments: [Any], file: String, line: Int) {
    guard let form = format.wholeMatch(of: /(?i)\s*SELF\s+MATCHES\s*(\[c\])?\s*%@\s*/),
      let pattern = arguments.first as? String
    else {
      self.init { _, _ in
        _unbuilt("NSPredicate(format:)", "'\(format)' cannot be evaluated", missing: "NSPredicate(format:)", file, line)
      }
      return
    }
    let options: String.CompareOptions = form.1 == nil ? .regularExpression : [.regularExpression, .caseInsensitive]
    self.init { value, _ in (value as? String)?.range(of: "\\A(?:\(pattern))\\z", options: options) != nil }
  }
}

extension NSSortDescriptor {
  /// It can be handed to a fetch request. It stops the test that sorts by it, which takes key-value coding.
  public convenience init(_key key: String, ascending: Bool, file: String, line: Int) {
    self.init(keyPath: \NSObject.self, ascending: ascending) { _, _ in
      _unbuilt(
        "NSSortDescriptor", "objects cannot be sorted by '\(key)'", missing: "NSSortDescriptor(key:)", file, line)
    }
  }
}

extension URL {
  /// False, as for a URL that did not come from a document picker.
  public func startAccessingSecurityScopedResource() -> Bool { false }
  public func stopAccessingSecurityScopedResource() {}
}

extension URLResourceKey {
  /// Foundation fetches only the keys that it knows, so this asks for the path, from which the count is made.
  public static var directoryEntryCountKey: URLResourceKey { .pathKey }
}

extension URLResourceValues {
  public var directoryEntryCount: Int? {
    path.flatMap { try? FileManager.default.contentsOfDirectory(atPath: $0).count }
  }
}

extension FileManager {
  /// A folder in the test process's own home, made when it is first asked for.
  public func containerURL(forSecurityApplicationGroupIdentifier identifier: String) -> URL? {
    let name = identifier.addingPercentEncoding(withAllowedCharacters: .alphanumerics) ?? ""
    let folder = URL(fileURLWithPath: "\(NSHomeDirectory())/Groups/\(name)", isDirectory: true)
    return (try? createDirectory(at: folder, withIntermediateDirectories: true)).map { folder }
  }
}
