// swift-tools-version: 6.2
import PackageDescription

// Swift 5 mode, with no concurrency annotations, as most Tempura apps are written.
let package: Package = Package(
  name: "TodoApp",
  dependencies: [.package(name: "tempura-snap", path: "../..")],
  targets: [
    .target(
      name: "TodoApp",
      dependencies: [
        .product(name: "Katana", package: "tempura-snap"), .product(name: "Tempura", package: "tempura-snap"),
      ],
      exclude: ["Resources"]),
    .testTarget(
      name: "TodoAppTests", dependencies: ["TodoApp", .product(name: "TempuraTesting", package: "tempura-snap")],
      exclude: ["Remote"]),
  ],
  swiftLanguageModes: [.v5]
)
