// The Lock Screen's controls. Nobody presses them, so no handler is ever called.
@_exported import SnapAVFoundation

public enum MPRemoteCommandHandlerStatus: Int, Sendable {
  case success = 0
  case noSuchContent = 100
  case noActionableNowPlayingItem = 110
  case deviceNotFound = 120
  case commandFailed = 200
}

open class MPRemoteCommandEvent: NSObject {}

open class MPSkipIntervalCommandEvent: MPRemoteCommandEvent {
  open var interval: TimeInterval { 0 }
}

open class MPChangePlaybackPositionCommandEvent: MPRemoteCommandEvent {
  open var positionTime: TimeInterval { 0 }
}

open class MPChangePlaybackRateCommandEvent: MPRemoteCommandEvent {
  open var playbackRate: Float { 1 }
}

open class MPRemoteCommand: NSObject {
  open var isEnabled: Bool = true

  @discardableResult
  open func addTarget(handler: @escaping (MPRemoteCommandEvent) -> MPRemoteCommandHandlerStatus) -> Any { NSObject() }
  open func addTarget(_ target: Any, action: Selector) {}
  open func removeTarget(_ target: Any?) {}
}

open class MPSkipIntervalCommand: MPRemoteCommand {
  open var preferredIntervals: [NSNumber] = [10]
}

open class MPFeedbackCommand: MPRemoteCommand {
  open var isActive: Bool = false
  open var localizedTitle: String = ""
  open var localizedShortTitle: String = ""
}

open class MPChangePlaybackRateCommand: MPRemoteCommand {
  open var supportedPlaybackRates: [NSNumber] = []
}

open class MPChangePlaybackPositionCommand: MPRemoteCommand {}

open class MPRemoteCommandCenter: NSObject, @unchecked Sendable {
  private static let center: MPRemoteCommandCenter = MPRemoteCommandCenter()

  public let playCommand: MPRemoteCommand = MPRemoteCommand()
  public let pauseCommand: MPRemoteCommand = MPRemoteCommand()
  public let stopCommand: MPRemoteCommand = MPRemoteCommand()
  public let togglePlayPauseCommand: MPRemoteCommand = MPRemoteCommand()
  public let nextTrackCommand: MPRemoteCommand = MPRemoteCommand()
  public let previousTrackCommand: MPRemoteCommand = MPRemoteCommand()
  public let seekForwardCommand: MPRemoteCommand = MPRemoteCommand()
  public let seekBackwardCommand: MPRemoteCommand = MPRemoteCommand()
  public let skipForwardCommand: MPSkipIntervalCommand = MPSkipIntervalCommand()
  public let skipBackwardCommand: MPSkipIntervalCommand = MPSkipIntervalCommand()
  public let changePlaybackRateCommand: MPChangePlaybackRateCommand = MPChangePlaybackRateCommand()
  public let changePlaybackPositionCommand: MPChangePlaybackPositionCommand = MPChangePlaybackPositionCommand()
  public let likeCommand: MPFeedbackCommand = MPFeedbackCommand()
  public let dislikeCommand: MPFeedbackCommand = MPFeedbackCommand()
  public let bookmarkCommand: MPFeedbackCommand = MPFeedbackCommand()

  open class func shared() -> MPRemoteCommandCenter { center }
}
