// swift-format-ignore-file: AlwaysUseLowerCamelCase

public let MPMediaItemPropertyTitle: String = "title"
public let MPMediaItemPropertyArtist: String = "artist"
public let MPMediaItemPropertyAlbumTitle: String = "albumTitle"
public let MPMediaItemPropertyArtwork: String = "artwork"
public let MPMediaItemPropertyGenre: String = "genre"
public let MPMediaItemPropertyMediaType: String = "mediaType"
public let MPMediaItemPropertyPlaybackDuration: String = "playbackDuration"
public let MPNowPlayingInfoPropertyElapsedPlaybackTime: String = "MPNowPlayingInfoPropertyElapsedPlaybackTime"
public let MPNowPlayingInfoPropertyPlaybackRate: String = "MPNowPlayingInfoPropertyPlaybackRate"
public let MPNowPlayingInfoPropertyDefaultPlaybackRate: String = "MPNowPlayingInfoPropertyDefaultPlaybackRate"
public let MPNowPlayingInfoPropertyIsLiveStream: String = "MPNowPlayingInfoPropertyIsLiveStream"

open class MPMediaItemArtwork: NSObject {
  public init(boundsSize: CGSize, requestHandler: @escaping (CGSize) -> UIImage) {}
}

/// Keeps what the app sets, from any thread.
open class MPNowPlayingInfoCenter: NSObject, @unchecked Sendable {
  private static let center: MPNowPlayingInfoCenter = MPNowPlayingInfoCenter()

  private let lock: NSLock = NSLock()
  private var information: [String: Any]?

  open var nowPlayingInfo: [String: Any]? {
    get { lock.withLock { information } }
    set { lock.withLock { information = newValue } }
  }

  open class func `default`() -> MPNowPlayingInfoCenter { center }
}
