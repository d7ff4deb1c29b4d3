import SnapCoreHaptics
import SnapCoreMotion
import SnapMediaPlayer
import SnapPhotos
import SnapUniformTypeIdentifiers
import SnapWatchConnectivity
import XCTest

final class HardwareTests: XCTestCase {
  func testThereAreNoSensorsAndNoHaptics() {
    let manager = CMMotionManager()
    manager.startDeviceMotionUpdates()
    XCTAssertEqual([manager.isDeviceMotionAvailable, manager.isDeviceMotionActive], [false, false])
    XCTAssertFalse(CHHapticEngine.capabilitiesForHardware().supportsHaptics)
    XCTAssertThrowsError(try CHHapticEngine())
  }

  func testThePhotoLibraryHasNotBeenAskedFor() {
    XCTAssertEqual(PHPhotoLibrary.authorizationStatus(for: .readWrite), .notDetermined)
    XCTAssertEqual(PHAsset().mediaType, .unknown)
  }

  func testNoWatchIsPairedAndNowPlayingKeepsWhatItIsGiven() {
    WCSession.default.activate()
    XCTAssertFalse(WCSession.default.isPaired || WCSession.default.isReachable)
    MPNowPlayingInfoCenter.default().nowPlayingInfo = [MPMediaItemPropertyTitle: "Song"]
    XCTAssertEqual(MPNowPlayingInfoCenter.default().nowPlayingInfo?["title"] as? String, "Song")
  }

  func testATypeIsFoundByItsExtension() {
    XCTAssertEqual(UTType(filenameExtension: "JPG"), .jpeg)
    XCTAssertNotEqual(UTType(filenameExtension: "ours"), UTType(filenameExtension: "theirs"))
    XCTAssertNil(UTType(filenameExtension: ""))
  }
}
