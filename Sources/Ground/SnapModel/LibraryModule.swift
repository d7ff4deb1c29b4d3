/// A module that users' code meets by name. A target that is no product and declares no views needs no entry.
///
/// The manifest cannot import this list, so `ManifestTests` holds its products to it.
package struct LibraryModule: Sendable {
  /// Whose classes those of a module are taken for.
  package enum Classes: Sendable {
    /// Apple's, which the Objective-C runtime names without their module.
    case system
    /// Ours, which draw and describe themselves as UIKit's do.
    case builtIn
    /// Treated as an app's own: their properties are reflected, and their `draw(_:)` is called.
    case app
  }

  package static let all: [LibraryModule] = [
    LibraryModule(name: "UIKit", classes: .system),
    LibraryModule(name: "QuartzCore", isProduct: false, classes: .system),
    LibraryModule(name: "Katana"),
    LibraryModule(name: "Hydra"),
    LibraryModule(name: "Tempura"),
    LibraryModule(name: "SnapTesting"),
    LibraryModule(name: "TempuraTesting"),
    LibraryModule(name: "SnapAppSupport", aliases: ["CoreText", "simd"]),
    LibraryModule(name: "os", aliases: ["OSLog"]),
    LibraryModule(name: "WebKit", interfaceClass: "WKWebView"),
    LibraryModule(name: "MapKit", interfaceClass: "MKMapView"),
    LibraryModule(name: "CoreLocation"),
    LibraryModule(name: "SafariServices"),
    // Two targets of one name cannot be built together, and users have written their own under these.
    LibraryModule(name: "SnapAVFoundation", aliases: ["AVFoundation"]),
    LibraryModule(name: "SnapAudioToolbox", aliases: ["AudioToolbox"]),
    LibraryModule(name: "SnapBackgroundTasks", aliases: ["BackgroundTasks"]),
    LibraryModule(name: "SnapCombine", aliases: ["Combine"]),
    LibraryModule(name: "SnapCoreData", aliases: ["CoreData"]),
    LibraryModule(name: "SnapCoreHaptics", aliases: ["CoreHaptics"]),
    LibraryModule(name: "SnapCoreMotion", aliases: ["CoreMotion"]),
    LibraryModule(name: "SnapCryptoKit", aliases: ["CryptoKit"]),
    LibraryModule(name: "SnapDeviceCheck", aliases: ["DeviceCheck"]),
    LibraryModule(name: "SnapFMDB", aliases: ["FMDB"]),
    LibraryModule(name: "SnapLocalAuthentication", aliases: ["LocalAuthentication"]),
    LibraryModule(name: "SnapLumberjack", aliases: ["CocoaLumberjack", "CocoaLumberjackSwift"]),
    LibraryModule(name: "SnapMediaPlayer", aliases: ["MediaPlayer"]),
    LibraryModule(name: "SnapMessageUI", aliases: ["MessageUI"]),
    LibraryModule(name: "SnapNetwork", aliases: ["Network"]),
    LibraryModule(name: "SnapPhotos", aliases: ["Photos", "PhotosUI"]),
    LibraryModule(name: "SnapRemoteConfig", aliases: ["FirebaseRemoteConfig", "FirebaseRemoteConfigInternal"]),
    LibraryModule(name: "SnapSecurity", aliases: ["Security"]),
    LibraryModule(name: "SnapSentry", aliases: ["Sentry"]),
    LibraryModule(name: "SnapSQLite", aliases: ["SQLite3"]),
    LibraryModule(name: "SnapStoreKit", aliases: ["StoreKit"]),
    LibraryModule(name: "SnapSwiftUI", classes: .builtIn, aliases: ["SwiftUI"]),
    LibraryModule(name: "SnapCharts", aliases: ["Charts"]),
    LibraryModule(name: "SnapSwiftUIStandIns"),
    LibraryModule(name: "SnapSwiftUITesting"),
    LibraryModule(name: "SnapSystemConfiguration", aliases: ["SystemConfiguration"]),
    LibraryModule(name: "SnapUniformTypeIdentifiers", aliases: ["UniformTypeIdentifiers"]),
    LibraryModule(name: "SnapUserNotifications", aliases: ["UserNotifications"]),
    LibraryModule(name: "SnapWatchConnectivity", aliases: ["WatchConnectivity"]),
    LibraryModule(name: "SnapWidgetKit", classes: .builtIn, aliases: ["WidgetKit"]),
    LibraryModule(name: "SnapSnapshotTesting", aliases: ["SnapshotTesting"]),
    LibraryModule(
      name: "SnapFBSnapshotTestCase", aliases: ["FBSnapshotTestCase", "iOSSnapshotTestCase", "iOSSnapshotTestCaseCore"]),
    LibraryModule(name: "SnapXCTest"),
    LibraryModule(name: "SnapRunner", isProduct: false, classes: .builtIn),
    LibraryModule(name: "SnapCases", isProduct: false, classes: .builtIn),
  ]

  /// The names of those that another package can depend on.
  package static let products: [String] = all.filter(\.isProduct).map(\.name)
  /// Foundation is the toolchain's, so it has no entry.
  package static let system: [String] = all.filter { $0.classes == .system }.map(\.name) + ["Foundation"]
  /// The modules whose classes are not an app's.
  package static let systemAndBuiltIn: [String] = system + all.filter { $0.classes == .builtIn }.map(\.name)

  package let name: String
  package var isProduct: Bool = true
  package var classes: Classes = .app
  /// Other modules that apps import, and that this one stands in for.
  package var aliases: [String] = []
  /// The class of this module that Interface Builder's documents hold.
  package var interfaceClass: String?
}
