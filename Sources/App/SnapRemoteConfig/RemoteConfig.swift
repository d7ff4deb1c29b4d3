// Firebase's Remote Config on a device that has never been online: every value is the app's own default.
@_exported import Foundation
import SnapModel
import SnapSession

public enum RemoteConfigFetchStatus: Int, Sendable { case noFetchYet, success, failure, throttled }
public enum RemoteConfigFetchAndActivateStatus: Int, Sendable {
  case successFetchedFromRemote, successUsingPreFetchedData, error
}

public final class RemoteConfigSettings: NSObject {
  public var minimumFetchInterval: TimeInterval = 43_200
  public var fetchTimeout: TimeInterval = 60
}

public final class RemoteConfig: NSObject, @unchecked Sendable {
  private static let shared: RemoteConfig = RemoteConfig()
  private static let offline: NSError = NSError(domain: NSURLErrorDomain, code: NSURLErrorNotConnectedToInternet)

  public var configSettings: RemoteConfigSettings = RemoteConfigSettings()
  public var lastFetchStatus: RemoteConfigFetchStatus { .noFetchYet }
  private let defaults: Locked<[String: String]> = Locked([:])

  public static func remoteConfig() -> RemoteConfig { shared }

  public subscript(key: String) -> RemoteConfigValue { configValue(forKey: key) }

  public func setDefaults(_ values: [String: NSObject]?) {
    let texts = (values ?? [:]).mapValues { ($0 as? NSNumber)?.stringValue ?? $0.description }
    defaults.value = texts
  }

  /// Apps set their defaults at launch, which a snapshot does not go through. So a key with none reports itself.
  public func configValue(forKey key: String?) -> RemoteConfigValue {
    if let text = defaults.value[key ?? ""] { return RemoteConfigValue(text, source: .default) }
    // The app may keep the value in a static, where later snapshots show it.
    RenderSession.current.reportFromNowOn(
      Diagnostic(.unsupportedAPI, "Remote Config has no default for '\(key ?? "")', so it is empty"))
    return RemoteConfigValue("", source: .static)
  }

  public func fetch(
    withExpirationDuration expirationDuration: TimeInterval = 43_200,
    completionHandler: ((RemoteConfigFetchStatus, (any Error)?) -> Void)? = nil
  ) {
    completionHandler?(.failure, Self.offline)
  }

  public func fetchAndActivate(completionHandler: ((RemoteConfigFetchAndActivateStatus, (any Error)?) -> Void)? = nil) {
    completionHandler?(.error, Self.offline)
  }

  public func activate(completion: ((Bool, (any Error)?) -> Void)? = nil) { completion?(false, nil) }
}
