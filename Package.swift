// swift-tools-version: 6.2
import Foundation
import PackageDescription

/// Targets whose inner loops stay optimised in a user's debug `swift test`.
let alwaysOptimized: [SwiftSetting] = [
  .unsafeFlags(["-O", "-whole-module-optimization", "-disable-batch-mode", "-num-threads", "2"])
]

/// The toolchain's own SwiftSyntax, found through the manifest library that this very process has loaded.
let hostLibraries: String = {
  let maps = String(
    decoding: (try? FileHandle(forReadingAtPath: "/proc/self/maps")?.readToEnd()) ?? Data(), as: UTF8.self)
  let line = maps.split(separator: "\n").first { $0.hasSuffix("/pm/ManifestAPI/libPackageDescription.so") }
  let library = line?.drop { $0 != "/" } ?? "/usr/lib/swift/pm/ManifestAPI/libPackageDescription.so"
  return library.replacingOccurrences(of: "/pm/ManifestAPI/libPackageDescription.so", with: "/host")
}()

// Each group imports only the groups after it, and each target only the targets after it.

let front: [Target] = [
  .executableTarget(
    name: "tempura-snap",
    dependencies: ["SnapCases", "SnapRunner", "SnapReport", "SnapAnalysis", "SnapStore", "SnapDevices"]),
  .executableTarget(
    name: "tempura-snap-adapter", dependencies: ["SnapModel"], swiftSettings: [.unsafeFlags(["-I", hostLibraries])],
    linkerSettings: [.unsafeFlags(["-L", hostLibraries, "-Xlinker", "-rpath", "-Xlinker", hostLibraries])]),
  .target(name: "TempuraTesting", dependencies: ["SnapTesting", "Tempura"]),
  .target(name: "SnapTesting", dependencies: ["SnapRunner", "UIKit"]),
]

let run: [Target] = [
  .target(name: "SnapCases", dependencies: ["SnapRunner", "UIKit", "SnapInterfaceBuilder", "SnapYAML"]),
  .target(name: "SnapRunner", dependencies: ["UIKit", "SnapAnalysis", "SnapStore", "SnapYAML", "SnapDevices"]),
]

let app: [Target] = [
  framework("MapKit", using: "CoreLocation"),
  framework("CoreLocation", using: "UIKit"),
  framework("WebKit", using: "SnapAppSupport"),
  framework("SafariServices", using: "UIKit"),
  .target(name: "os", path: "Sources/Frameworks/os"),
  .target(name: "SnapAppSupport", dependencies: ["UIKit"]),
  .target(name: "Tempura", dependencies: ["Katana", "UIKit"]),
  .target(name: "Katana", dependencies: ["SnapModel"]),
]

let views: [Target] = [
  .target(
    name: "UIKit",
    dependencies: [
      "QuartzCore", "SnapInterfaceBuilder", "SnapResources", "SnapSolver", "SnapText", "CFoundationEquality",
      "_Testing_UIKit",
    ]),
  .target(name: "QuartzCore", dependencies: ["CoreGraphics"]),
  .target(name: "CoreGraphics", dependencies: ["SnapRaster", "SnapImage", "_Testing_CoreGraphics"]),
  .target(name: "_Testing_UIKit"),
  .target(name: "_Testing_CoreGraphics"),
]

let results: [Target] = [
  .target(
    name: "SnapReport", dependencies: ["SnapAnalysis", "SnapStore"],
    resources: [
      "base.css", "base.js", "report.html", "report.css", "report.js", "viewer.js", "details.js", "gallery.html",
      "gallery.css", "gallery.js",
    ].map { .embedInCode("Pages/Assets/\($0)") }),
  .target(name: "SnapAnalysis", dependencies: ["SnapStore"]),
  .target(name: "SnapStore", dependencies: ["SnapRaster", "SnapImage", "CZlib"], swiftSettings: alwaysOptimized),
]

let parts: [Target] = [
  .target(name: "SnapInterfaceBuilder", dependencies: ["SnapModel"]),
  .target(name: "SnapResources", dependencies: ["SnapImage", "CUnicode"]),
  .target(name: "SnapYAML", dependencies: ["SnapModel", "CYAML"]),
  .target(name: "SnapSolver", swiftSettings: alwaysOptimized),
  .target(name: "SnapText", dependencies: ["SnapImage", "CHarfBuzz", "CUnicode"], swiftSettings: alwaysOptimized),
  .target(name: "SnapRaster", dependencies: ["SnapImage"], swiftSettings: alwaysOptimized),
  .target(name: "SnapDevices", dependencies: ["SnapModel"]),
]

let ground: [Target] = [
  .target(
    name: "SnapImage", dependencies: ["SnapModel", "CImageCodecs", "CXXHash", "CZlib"], swiftSettings: alwaysOptimized),
  .target(name: "SnapModel", swiftSettings: alwaysOptimized),
  .target(
    name: "CImageCodecs", cSettings: [.unsafeFlags(["-O2"])],
    linkerSettings: [.linkedLibrary("png"), .linkedLibrary("jpeg"), .linkedLibrary("z")]),
  .target(name: "CFoundationEquality"),
  .target(name: "CUnicode", linkerSettings: [.linkedLibrary("icuuc"), .linkedLibrary("icui18n")]),
  .systemLibrary(name: "CHarfBuzz", pkgConfig: "harfbuzz", providers: [.apt(["libharfbuzz-dev"])]),
  .systemLibrary(name: "CXXHash", pkgConfig: "libxxhash", providers: [.apt(["libxxhash-dev"])]),
  .systemLibrary(name: "CYAML", pkgConfig: "yaml-0.1", providers: [.apt(["libyaml-dev"])]),
  .systemLibrary(name: "CZlib", pkgConfig: "zlib", providers: [.apt(["zlib1g-dev"])]),
]

let tests: [Target] = [
  .target(name: "TestSupport", dependencies: ["SnapImage"], path: "Tests/TestSupport"),
  suite("CommandTests", of: "tempura-snap"),
  suite("AdapterTests", of: "tempura-snap-adapter"),
  suite("SnapAppSupportTests", of: "SnapAppSupport"),
  suite("TempuraTestingTests", of: "TempuraTesting"),
  suite("SnapCasesTests", of: "SnapCases"),
  suite("SnapRunnerTests", of: "SnapRunner"),
  suite("TempuraTests", of: "Tempura"),
  suite("KatanaTests", of: "Katana"),
  suite("UIKitTests", of: "UIKit"),
  suite("CoreGraphicsTests", of: "CoreGraphics"),
  suite("SnapReportTests", of: "SnapReport"),
  suite("SnapAnalysisTests", of: "SnapAnalysis"),
  suite("SnapStoreTests", of: "SnapStore"),
  suite("SnapInterfaceBuilderTests", of: "SnapInterfaceBuilder"),
  suite("SnapResourcesTests", of: "SnapResources"),
  suite("SnapYAMLTests", of: "SnapYAML"),
  suite("SnapSolverTests", of: "SnapSolver"),
  suite("SnapTextTests", of: "SnapText"),
  suite("SnapRasterTests", of: "SnapRaster"),
  suite("SnapDevicesTests", of: "SnapDevices"),
  suite("SnapImageTests", of: "SnapImage"),
  suite("SnapModelTests", of: "SnapModel"),
]

/// What stands in for one of Apple's other frameworks in an app's adapted sources.
func framework(_ name: String, using dependency: String) -> Target {
  .target(name: name, dependencies: [.target(name: dependency)], path: "Sources/Frameworks/\(name)")
}

func suite(_ name: String, of subject: String) -> Target {
  .testTarget(name: name, dependencies: [.target(name: subject), "TestSupport"])
}

let libraries: [String] = [
  "UIKit", "Katana", "Tempura", "SnapTesting", "TempuraTesting", "SnapAppSupport", "os", "WebKit", "MapKit",
  "CoreLocation", "SafariServices",
]

let package: Package = Package(
  name: "tempura-snap",
  products: ["tempura-snap", "tempura-snap-adapter"].map { .executable(name: $0, targets: [$0]) }
    + libraries.map { .library(name: $0, targets: [$0]) },
  targets: [front, run, app, views, results, parts, ground, tests].flatMap { $0 }
)

// It links only with libFuzzer, so only `make fuzz` sees it.
if Context.environment["TEMPURA_SNAP_FUZZ"] != nil {
  package.targets.append(.executableTarget(name: "Fuzz", dependencies: ["SnapCases", "CZlib"], path: "Fuzz/Sources"))
}
