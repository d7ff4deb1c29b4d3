// swift-tools-version: 6.2
import Foundation
import PackageDescription

/// Targets whose inner loops stay optimised in a user's debug `swift test`.
let alwaysOptimized: [SwiftSetting] = [
  .unsafeFlags(["-O", "-whole-module-optimization", "-disable-batch-mode", "-num-threads", "2"])
]

/// Run-time checks of exclusive access and of the main actor take 5% of a `verify`. Debug builds, and so the tests, keep them.
let uncheckedInRelease: SwiftSetting = .unsafeFlags(
  ["-enforce-exclusivity=unchecked", "-disable-dynamic-actor-isolation"], .when(configuration: .release))

/// Layout makes many small arrays, and this allocator saves 8% of a `verify`. A package that depends on this one
/// still builds the command without it.
let quickAllocator: [LinkerSetting] =
  FileManager.default.fileExists(atPath: "/usr/include/mimalloc.h") ? [.linkedLibrary("mimalloc")] : []

/// Set by `Tools/build-library`, which builds what an installation ships.
let isForBuiltLibrary: Bool = Context.environment["TEMPURA_SNAP_BUILT_LIBRARY"] == "1"

/// The toolchain's own SwiftSyntax, which spares users minutes of building it, and parses what their compiler does.
///
/// SwiftPM does not tell a manifest where its toolchain is, so this looks for the library that this process has loaded.
let hostLibraries: String = {
  let maps = String(
    decoding: (try? FileHandle(forReadingAtPath: "/proc/self/maps")?.readToEnd()) ?? Data(), as: UTF8.self)
  let line = maps.split(separator: "\n").first { $0.hasSuffix("/pm/ManifestAPI/libPackageDescription.so") }
  let library = line?.drop { $0 != "/" } ?? "/usr/lib/swift/pm/ManifestAPI/libPackageDescription.so"
  return library.replacingOccurrences(of: "/pm/ManifestAPI/libPackageDescription.so", with: "/host")
}()
let importsSwiftSyntax: [SwiftSetting] = [.unsafeFlags(["-I", hostLibraries])]
let linksSwiftSyntax: [LinkerSetting] = [
  .unsafeFlags(["-L", hostLibraries, "-Xlinker", "-rpath", "-Xlinker", hostLibraries])
]

/// A folder in `Sources` and in `Tests`. A target imports only its own layer and later ones: see `Tools/check-imports`.
enum Layer: String {
  case command = "Command"
  case testing = "Testing"
  case run = "Run"
  case app = "App"
  case apple = "Apple"
  case results = "Results"
  case engine = "Engine"
  case readers = "Readers"
  case ground = "Ground"

  func target(
    _ name: String, imports: [String] = [], resources: [Resource]? = nil, cSettings: [CSetting]? = nil,
    swiftSettings: [SwiftSetting] = [], linkerSettings: [LinkerSetting]? = nil
  ) -> Target {
    .target(
      name: name, dependencies: dependencies(imports), path: "Sources/\(rawValue)/\(name)", resources: resources,
      cSettings: cSettings, swiftSettings: swiftSettings + commonSettings, linkerSettings: linkerSettings)
  }

  func program(
    _ name: String, imports: [String], swiftSettings: [SwiftSetting]? = nil, linkerSettings: [LinkerSetting]? = nil
  ) -> Target {
    .executableTarget(
      name: name, dependencies: dependencies(imports), path: "Sources/\(rawValue)/\(name)",
      swiftSettings: swiftSettings, linkerSettings: linkerSettings)
  }

  func systemLibrary(_ name: String, pkgConfig: String, debian: String) -> Target {
    .systemLibrary(name: name, path: "Sources/\(rawValue)/\(name)", pkgConfig: pkgConfig, providers: [.apt([debian])])
  }

  func tests(
    _ name: String, imports: [String], exclude: [String] = [], swiftSettings: [SwiftSetting]? = nil,
    linkerSettings: [LinkerSetting]? = nil
  ) -> Target {
    .testTarget(
      name: name, dependencies: dependencies(imports), path: "Tests/\(rawValue)/\(name)", exclude: exclude,
      swiftSettings: swiftSettings, linkerSettings: linkerSettings)
  }

  /// On iOS, a test may import with `@testable` the libraries that these two layers stand in for.
  private var commonSettings: [SwiftSetting] {
    let isTestable = isForBuiltLibrary && [.testing, .app].contains(self)
    return [uncheckedInRelease] + (isTestable ? [.unsafeFlags(["-enable-testing"])] : [])
  }

  private func dependencies(_ names: [String]) -> [Target.Dependency] {
    names.map { .target(name: $0) }
  }
}

let command: [Target] = [
  Layer.command.program(
    "tempura-snap",
    imports: [
      "SnapAnalysis", "SnapBuild", "SnapCases", "SnapDevices", "SnapFiles", "SnapImage", "SnapLocale", "SnapModel",
      "SnapProjects", "SnapReport", "SnapRunner", "SnapStore", "SnapText", "SnapVector", "SnapYAML",
    ], linkerSettings: quickAllocator),
  Layer.command.program(
    "tempura-snap-adapter", imports: ["SnapAdapterJob", "SnapFiles", "SnapImage", "SnapModel"],
    swiftSettings: importsSwiftSyntax, linkerSettings: linksSwiftSyntax),
  Layer.command.target(
    "SnapBuild", imports: ["SnapAdapterJob", "SnapFiles", "SnapImage", "SnapModel", "SnapProjects", "SnapRunner"]),
  Layer.command.target(
    "SnapProjects", imports: ["SnapFiles", "SnapImage", "SnapModel", "SnapResources", "SnapXML", "SnapYAML"]),
  Layer.command.target("SnapAdapterJob", imports: ["SnapModel"]),
]

let testing: [Target] = [
  Layer.testing.target(
    "SnapSwiftUITesting",
    imports: ["SnapModel", "SnapRunner", "SnapSnapshotTesting", "SnapSwiftUI", "SnapTesting"]),
  Layer.testing.target(
    "SnapSnapshotTesting",
    imports: [
      "SnapFiles", "SnapImage", "SnapModel", "SnapRunner", "SnapSession", "SnapStore", "SnapTesting", "SnapXCTest",
      "UIKit",
    ]),
  Layer.testing.target(
    "SnapFBSnapshotTestCase",
    imports: ["SnapFiles", "SnapImage", "SnapModel", "SnapRunner", "SnapStore", "SnapTesting", "SnapXML", "UIKit"]),
  Layer.testing.target("SnapXCTest", imports: ["SnapModel", "UIKit"]),
  Layer.testing.target(
    "TempuraTesting", imports: ["SnapDevices", "SnapModel", "SnapRunner", "SnapSession", "SnapTesting", "Tempura"]),
  Layer.testing.target(
    "SnapTesting",
    imports: [
      "SnapFiles", "SnapImage", "SnapLocale", "SnapModel", "SnapResources", "SnapRunner", "SnapSession", "SnapStore",
      "UIKit", "CWriteGuard",
    ]),
]

let run: [Target] = [
  Layer.run.target(
    "SnapCases",
    imports: [
      "SnapFiles", "SnapInterfaceBuilder", "SnapModel", "SnapResources", "SnapRunner", "SnapSession", "SnapStore",
      "SnapYAML", "UIKit",
    ]),
  Layer.run.target(
    "SnapRunner",
    imports: [
      "SnapAnalysis", "SnapDevices", "SnapFiles", "SnapImage", "SnapLocale", "SnapModel", "SnapRaster", "SnapResources",
      "SnapSession", "SnapStore", "SnapText", "SnapVector", "SnapYAML", "UIKit",
    ]),
]

let app: [Target] = [
  Layer.app.target("Tempura", imports: ["Katana", "SnapModel", "SnapSession", "UIKit"]),
  Layer.app.target("SnapFMDB", imports: ["SnapSQLite"]),
  Layer.app.target("SnapLumberjack"),
  Layer.app.target("SnapRemoteConfig", imports: ["SnapModel", "SnapSession"]),
  Layer.app.target("SnapSentry"),
  Layer.app.target("Hydra", imports: ["Katana"]),
  Layer.app.target("Katana", imports: ["SnapModel", "SnapSession"]),
]

let apple: [Target] = [
  Layer.apple.target("SnapWidgetKit", imports: ["SnapSession", "SnapSwiftUI"]),
  Layer.apple.target("SnapCharts", imports: ["SnapSwiftUI"]),
  Layer.apple.target("SnapSwiftUIStandIns", imports: ["MapKit", "SnapAVFoundation", "SnapSwiftUI"]),
  Layer.apple.target(
    "SnapSwiftUI",
    imports: ["SnapAppSupport", "SnapCombine", "SnapModel", "SnapRaster", "SnapText", "SnapUniformTypeIdentifiers"]),
  Layer.apple.target("MapKit", imports: ["CoreLocation", "SnapSession"]),
  Layer.apple.target("CoreLocation", imports: ["UIKit"]),
  Layer.apple.target("WebKit", imports: ["SnapAppSupport"]),
  Layer.apple.target("SafariServices", imports: ["UIKit"]),
  Layer.apple.target("SnapAVFoundation", imports: ["SnapAudioToolbox", "SnapModel", "SnapSession", "UIKit"]),
  Layer.apple.target("SnapAudioToolbox"),
  Layer.apple.target("SnapBackgroundTasks"),
  Layer.apple.target("SnapCombine", imports: ["SnapAppSupport", "SnapModel", "SnapSession"]),
  Layer.apple.target("SnapCoreData", imports: ["SnapAppSupport", "SnapSession"]),
  Layer.apple.target("SnapCoreHaptics"),
  Layer.apple.target("SnapCoreMotion"),
  Layer.apple.target("SnapCryptoKit", imports: ["SnapAppSupport"]),
  Layer.apple.target("SnapDeviceCheck"),
  Layer.apple.target("SnapLocalAuthentication", imports: ["SnapSession"]),
  Layer.apple.target("SnapMediaPlayer", imports: ["SnapAVFoundation"]),
  Layer.apple.target("SnapMessageUI", imports: ["UIKit"]),
  Layer.apple.target("SnapNetwork", imports: ["SnapSession"]),
  Layer.apple.target("SnapPhotos"),
  Layer.apple.target("SnapSecurity", imports: ["SnapAppSupport", "SnapModel"]),
  Layer.apple.target("SnapSQLite", imports: ["CSystemSQLite"]),
  Layer.apple.target("SnapStoreKit", imports: ["UIKit"]),
  Layer.apple.target("SnapSystemConfiguration", imports: ["SnapAppSupport"]),
  Layer.apple.target("SnapUniformTypeIdentifiers", imports: ["UIKit"]),
  Layer.apple.target("SnapUserNotifications", imports: ["SnapModel", "SnapSession"]),
  Layer.apple.target("SnapWatchConnectivity", imports: ["SnapSession"]),
  Layer.apple.target("os"),
  Layer.apple.target(
    "SnapAppSupport", imports: ["CWriteGuard", "SnapModel", "SnapResources", "SnapSession", "SnapText", "UIKit"]),
  Layer.apple.target(
    "UIKit",
    imports: [
      "QuartzCore", "SnapImage", "SnapInterfaceBuilder", "SnapLocale", "SnapModel", "SnapRaster", "SnapResources",
      "SnapSession", "SnapSolver", "SnapText", "SnapVector", "CFoundationEquality", "_Testing_UIKit",
    ]),
  Layer.apple.target("QuartzCore", imports: ["CoreGraphics", "SnapModel", "SnapSession"]),
  Layer.apple.target("CoreGraphics", imports: ["SnapModel", "SnapRaster", "SnapSession", "_Testing_CoreGraphics"]),
  Layer.apple.target("_Testing_UIKit"),
  Layer.apple.target("_Testing_CoreGraphics"),
]

let results: [Target] = [
  Layer.results.target(
    "SnapReport", imports: ["SnapAnalysis", "SnapFiles", "SnapModel", "SnapStore"],
    resources: [
      "base.css", "base.js", "report.html", "report.css", "report.js", "viewer.js", "details.js", "gallery.html",
      "gallery.css", "gallery.js", "parity.html", "parity.css", "parity.js",
    ].map { .embedInCode("Pages/Assets/\($0)") }),
  Layer.results.target("SnapAnalysis", imports: ["SnapFiles", "SnapImage", "SnapModel", "SnapStore"]),
  Layer.results.target(
    "SnapStore", imports: ["CZlib", "SnapDevices", "SnapFiles", "SnapImage", "SnapLocale", "SnapModel"],
    swiftSettings: alwaysOptimized
  ),
]

let engine: [Target] = [
  Layer.engine.target(
    "SnapSession", imports: ["CSwiftRuntime", "SnapModel", "SnapResources", "SnapText"], swiftSettings: alwaysOptimized),
  Layer.engine.target("SnapSolver", swiftSettings: alwaysOptimized),
  Layer.engine.target(
    "SnapText", imports: ["CHarfBuzz", "CUnicode", "SnapFiles", "SnapImage", "SnapModel"],
    swiftSettings: alwaysOptimized),
  Layer.engine.target(
    "SnapRaster", imports: ["CWideVectors", "SnapImage", "SnapModel"], swiftSettings: alwaysOptimized),
]

let readers: [Target] = [
  Layer.readers.target("SnapInterfaceBuilder", imports: ["SnapFiles", "SnapModel", "SnapXML"]),
  Layer.readers.target(
    "SnapResources",
    imports: ["CUnicode", "SnapFiles", "SnapImage", "SnapLocale", "SnapModel", "SnapVector", "SnapXML", "SnapYAML"]),
  Layer.readers.target(
    "SnapVector", imports: ["CPDFObjects", "CZlib", "SnapImage", "SnapModel", "SnapXML"],
    swiftSettings: alwaysOptimized),
  Layer.readers.target("SnapXML", imports: ["SnapModel"], swiftSettings: alwaysOptimized),
  Layer.readers.target("SnapYAML", imports: ["CYAML", "SnapFiles", "SnapModel"], swiftSettings: alwaysOptimized),
]

let ground: [Target] = [
  Layer.ground.target("SnapDevices", imports: ["SnapModel"]),
  Layer.ground.target(
    "SnapImage", imports: ["CImageCodecs", "CXXHash", "CZlib", "SnapModel"], swiftSettings: alwaysOptimized),
  Layer.ground.target("SnapFiles", imports: ["SnapModel"], swiftSettings: alwaysOptimized),
  Layer.ground.target("SnapLocale", imports: ["CUnicode", "SnapModel"], swiftSettings: alwaysOptimized),
  Layer.ground.target("SnapModel", swiftSettings: alwaysOptimized),
  Layer.ground.target(
    "CImageCodecs", cSettings: [.unsafeFlags(["-O2"])],
    linkerSettings: [.linkedLibrary("png"), .linkedLibrary("jpeg"), .linkedLibrary("z")]),
  Layer.ground.target("CFoundationEquality"),
  Layer.ground.target("CPDFObjects"),
  Layer.ground.target("CSwiftRuntime"),
  Layer.ground.target("CWideVectors", cSettings: [.unsafeFlags(["-O2"])]),
  Layer.ground.target("CWriteGuard"),
  Layer.ground.target("CUnicode", linkerSettings: [.linkedLibrary("icuuc"), .linkedLibrary("icui18n")]),
  Layer.ground.systemLibrary("CHarfBuzz", pkgConfig: "harfbuzz", debian: "libharfbuzz-dev"),
  Layer.ground.systemLibrary("CSystemSQLite", pkgConfig: "sqlite3", debian: "libsqlite3-dev"),
  Layer.ground.systemLibrary("CXXHash", pkgConfig: "libxxhash", debian: "libxxhash-dev"),
  Layer.ground.systemLibrary("CYAML", pkgConfig: "yaml-0.1", debian: "libyaml-dev"),
  Layer.ground.systemLibrary("CZlib", pkgConfig: "zlib", debian: "zlib1g-dev"),
]

let tests: [Target] = [
  Layer.command.tests(
    "AdapterTests", imports: ["SnapAdapterJob", "SnapFiles", "SnapModel", "TestSupport", "tempura-snap-adapter"]),
  Layer.command.tests(
    "SnapProjectsTests", imports: ["SnapBuild", "SnapModel", "SnapProjects", "SnapRunner", "TestSupport"]),
  Layer.command.tests("SnapBuildTests", imports: ["SnapBuild", "SnapFiles", "SnapModel", "TestSupport"]),
  Layer.command.tests(
    "CommandTests", imports: ["SnapAnalysis", "SnapImage", "SnapStore", "TestSupport", "tempura-snap"]),
  Layer.testing.tests(
    "TempuraTestingTests",
    imports: [
      "Katana", "SnapFBSnapshotTestCase", "SnapImage", "SnapModel", "SnapRunner", "SnapSession", "SnapSnapshotTesting",
      "SnapStore", "SnapTesting", "SnapXCTest", "Tempura", "TempuraTesting", "TestSupport",
    ]),
  Layer.run.tests(
    "SnapCasesTests", imports: ["SnapCases", "SnapModel", "SnapResources", "SnapRunner", "SnapYAML", "TestSupport"]),
  Layer.run.tests(
    "SnapRunnerTests",
    imports: [
      "SnapAnalysis", "SnapFiles", "SnapImage", "SnapModel", "SnapRaster", "SnapRunner", "SnapStore", "SnapYAML",
      "TestSupport", "UIKit",
    ]),
  Layer.app.tests("SnapFMDBTests", imports: ["SnapFMDB"]),
  Layer.app.tests("SnapRemoteConfigTests", imports: ["SnapModel", "SnapRemoteConfig", "SnapSession"]),
  Layer.app.tests("SnapSentryTests", imports: ["SnapSentry"]),
  Layer.app.tests("KatanaTests", imports: ["Katana", "SnapModel", "SnapSession"]),
  Layer.app.tests("TempuraTests", imports: ["Katana", "SnapModel", "SnapSession", "Tempura"]),
  Layer.apple.tests(
    "AccountingTests",
    imports: [
      "SnapAVFoundation", "AppleSurface", "MapKit", "SnapMessageUI", "SafariServices", "SnapAppSupport", "SnapImage",
      "SnapModel", "SnapRaster",
      "SnapResources",
      "SnapSession", "SnapSwiftUI", "SnapCharts", "SnapSwiftUIStandIns", "SnapUniformTypeIdentifiers", "TestSupport",
      "SnapWidgetKit", "UIKit", "WebKit",
    ], exclude: ["Inert"]),
  // SwiftPM's test runner has no search path for SwiftSyntax, and only a resilient module can hide an import from it.
  .target(
    name: "AppleSurface", path: "Tests/Apple/AppleSurface",
    swiftSettings: importsSwiftSyntax + [.unsafeFlags(["-enable-library-evolution"])], linkerSettings: linksSwiftSyntax),
  Layer.apple.tests(
    "FrameworkTests",
    imports: [
      "SnapAVFoundation", "SnapBackgroundTasks", "SnapCoreData", "SnapCryptoKit", "SnapDeviceCheck",
      "SnapCoreHaptics", "SnapCoreMotion", "SnapLocalAuthentication", "SnapMessageUI", "SnapSecurity",
      "SnapSystemConfiguration", "SnapUniformTypeIdentifiers", "SnapUserNotifications",
      "SnapMediaPlayer", "SnapModel", "SnapNetwork", "SnapPhotos", "SnapSession", "SnapWatchConnectivity", "WebKit",
    ]),
  Layer.apple.tests("CombineTests", imports: ["SnapCombine", "SnapModel", "SnapSession", "TestSupport"]),
  Layer.apple.tests(
    "SwiftUITests", imports: ["SnapAnalysis", "SnapModel", "SnapRaster", "SnapSwiftUI", "SnapWidgetKit", "TestSupport"]),
  Layer.apple.tests("CoreGraphicsTests", imports: ["CoreGraphics"]),
  Layer.apple.tests(
    "SnapAppSupportTests", imports: ["SnapAppSupport", "SnapModel", "SnapResources", "TestSupport", "UIKit"]),
  Layer.apple.tests(
    "UIKitTests",
    imports: ["SnapImage", "SnapInterfaceBuilder", "SnapModel", "SnapRaster", "SnapResources", "TestSupport", "UIKit"]),
  Layer.results.tests("SnapAnalysisTests", imports: ["SnapAnalysis", "SnapModel", "SnapStore", "TestSupport"]),
  Layer.results.tests("SnapReportTests", imports: ["SnapFiles", "SnapModel", "SnapReport", "SnapStore"]),
  Layer.results.tests("SnapStoreTests", imports: ["SnapFiles", "SnapImage", "SnapModel", "SnapStore", "TestSupport"]),
  Layer.engine.tests("SnapSessionTests", imports: ["SnapModel", "SnapSession", "TestSupport"]),
  Layer.engine.tests("SnapRasterTests", imports: ["SnapImage", "SnapModel", "SnapRaster", "TestSupport"]),
  Layer.engine.tests("SnapSolverTests", imports: ["SnapSolver", "TestSupport"]),
  Layer.engine.tests("SnapTextTests", imports: ["SnapModel", "SnapText", "TestSupport"]),
  Layer.engine.tests(
    "SnapVectorTests", imports: ["CZlib", "SnapImage", "SnapModel", "SnapRaster", "SnapVector", "TestSupport"]),
  Layer.readers.tests("SnapInterfaceBuilderTests", imports: ["SnapInterfaceBuilder", "SnapModel", "TestSupport"]),
  Layer.readers.tests("SnapResourcesTests", imports: ["SnapImage", "SnapModel", "SnapResources", "TestSupport"]),
  Layer.readers.tests("SnapYAMLTests", imports: ["SnapModel", "SnapYAML", "TestSupport"]),
  Layer.ground.tests("SnapDevicesTests", imports: ["SnapDevices", "SnapModel"]),
  Layer.ground.tests("SnapFilesTests", imports: ["SnapFiles", "TestSupport"]),
  Layer.ground.tests("SnapImageTests", imports: ["CZlib", "SnapImage", "SnapModel", "TestSupport"]),
  Layer.ground.tests("SnapLocaleTests", imports: ["SnapLocale", "SnapModel"]),
  Layer.ground.tests("SnapModelTests", imports: ["SnapModel"]),
  .target(name: "TestSupport", path: "Tests/Ground/TestSupport"),
]

/// The same as `LibraryModule.products`, which a manifest cannot import. A test compares the two.
let libraries: [String] = [
  "UIKit", "Katana", "Tempura", "SnapTesting", "TempuraTesting", "SnapAppSupport", "os", "WebKit", "MapKit",
  "CoreLocation", "SafariServices", "Hydra", "SnapAVFoundation", "SnapAudioToolbox", "SnapBackgroundTasks",
  "SnapCryptoKit", "SnapDeviceCheck", "SnapLocalAuthentication", "SnapMessageUI", "SnapSecurity", "SnapStoreKit",
  "SnapSystemConfiguration", "SnapUniformTypeIdentifiers", "SnapUserNotifications", "SnapSnapshotTesting",
  "SnapFBSnapshotTestCase", "SnapXCTest", "SnapCombine", "SnapSwiftUI", "SnapCharts", "SnapSwiftUIStandIns",
  "SnapSwiftUITesting", "SnapCoreData", "SnapLumberjack", "SnapCoreHaptics", "SnapCoreMotion", "SnapSQLite", "SnapFMDB",
  "SnapNetwork", "SnapPhotos", "SnapSentry", "SnapMediaPlayer", "SnapRemoteConfig", "SnapWatchConnectivity",
  "SnapWidgetKit",
]

let package: Package = Package(
  name: "tempura-snap",
  products: ["tempura-snap", "tempura-snap-adapter"].map { .executable(name: $0, targets: [$0]) }
    + libraries.map { .library(name: $0, targets: [$0]) },
  targets: [command, testing, run, app, apple, results, engine, readers, ground, tests].flatMap { $0 }
)

if isForBuiltLibrary { package.products.append(.library(name: "BuiltLibrary", type: .static, targets: libraries)) }

// Two targets of one name cannot be built together, so ours gives way to that of an app which the command adapts.
if Context.environment["TEMPURA_SNAP_OWN_HYDRA"] == "1" {
  package.targets.removeAll { $0.name == "Hydra" }
  package.products.removeAll { $0.name == "Hydra" }
}

// It links only with libFuzzer, so only `make fuzz` sees it.
if Context.environment["TEMPURA_SNAP_FUZZ"] != nil {
  let imports: [Target.Dependency] = [
    "CZlib", "SnapCases", "SnapDevices", "SnapFiles", "SnapImage", "SnapModel", "SnapRaster", "SnapResources",
    "SnapRunner", "SnapStore", "SnapVector",
  ]
  package.targets.append(.executableTarget(name: "Fuzz", dependencies: imports, path: "Fuzz/Sources"))
}
