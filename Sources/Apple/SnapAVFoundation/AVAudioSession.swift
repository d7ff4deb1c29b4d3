@_exported import SnapAudioToolbox

/// Nothing is played or recorded.
open class AVAudioSession: NSObject, @unchecked Sendable {
  public struct Category: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let ambient: Self = Self(rawValue: "AVAudioSessionCategoryAmbient")
    public static let soloAmbient: Self = Self(rawValue: "AVAudioSessionCategorySoloAmbient")
    public static let playback: Self = Self(rawValue: "AVAudioSessionCategoryPlayback")
    public static let record: Self = Self(rawValue: "AVAudioSessionCategoryRecord")
    public static let playAndRecord: Self = Self(rawValue: "AVAudioSessionCategoryPlayAndRecord")
  }

  public struct Mode: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let `default`: Self = Self(rawValue: "AVAudioSessionModeDefault")
    public static let moviePlayback: Self = Self(rawValue: "AVAudioSessionModeMoviePlayback")
    public static let spokenAudio: Self = Self(rawValue: "AVAudioSessionModeSpokenAudio")
  }

  public struct CategoryOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let mixWithOthers: Self = Self(rawValue: 1)
    public static let duckOthers: Self = Self(rawValue: 2)
    public static let allowBluetooth: Self = Self(rawValue: 4)
    public static let defaultToSpeaker: Self = Self(rawValue: 8)
  }

  public struct SetActiveOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let notifyOthersOnDeactivation: Self = Self(rawValue: 1)
  }

  // None of these is ever posted.
  public static let interruptionNotification: Notification.Name = .init("AVAudioSessionInterruptionNotification")
  public static let routeChangeNotification: Notification.Name = .init("AVAudioSessionRouteChangeNotification")
  public static let mediaServicesWereResetNotification: Notification.Name = .init(
    "AVAudioSessionMediaServicesWereResetNotification")

  private static let shared: AVAudioSession = AVAudioSession()

  open var isOtherAudioPlaying: Bool { false }

  open class func sharedInstance() -> AVAudioSession { shared }

  open func setCategory(_ category: Category, mode: Mode = .default, options: CategoryOptions = []) throws {}
  open func setActive(_ active: Bool, options: SetActiveOptions = []) throws {}
}
