import XCTest

/// A SwiftUI app gets a snapshot of each preview from `init` and `record`.
final class PlantAppBuildTests: LibraryBuildCase {
  private let thirsty = "snapshots/App/PlantRow.swift/Thirsty/iphone-15_portrait"

  func testThePlantApp() throws {
    let project = try project(copying: "PlantApp")
    try project.run("init").expect(0, saying: "1 test target and the app's previews")
    try project.shell("sed -i 's/devices: .*/devices: [iphone-15]/' tempura-snap.yaml").expect(0)
    XCTAssertFalse(try project.run("record").expect(0, saying: "10 recorded").errors.contains("blank"))
    let cases = [
      "MoistureRing.swift/Dry", "MoistureRing.swift/MoistureRing", "MoistureRing.swift/MoistureRing 2",
      "PlantEditor.swift/PlantEditor", "PlantList.swift/PlantList", "PlantRow.swift/PlantRow", "PlantRow.swift/Thirsty",
      "PotView.swift/Pot",
    ]
    XCTAssertEqual(Set(project.files(in: "snapshots/App")), Set(cases.map { $0 + "/iphone-15_portrait.png" }))
    let sizes = try ["PlantList.swift/PlantList", "PlantRow.swift/PlantRow", "PotView.swift/Pot"].map {
      let picture = try project.bitmap("snapshots/App/\($0)/iphone-15_portrait.png")
      return [picture.width, picture.height]
    }
    XCTAssertEqual(sizes, [[1179, 2556], [720, 240], [360, 132]])

    try checkAChange(in: project)
    try checkFaultyPreviews(in: project)
  }

  /// The rows of the list are there only if its `task` has run.
  private func checkAChange(in project: TestProject) throws {
    try project.shell("sed -i 's/spacing: 12/spacing: 14/' App/PlantRow.swift").expect(0)
    let changed = try project.run("verify", "--format", "json").expect(1, saying: "PlantRow", "moved right 2 pt")
      .snapshots.filter { $0["status"] as? String == "changed" }
    XCTAssertEqual(
      Set(changed.compactMap { $0["case"] as? String }), ["PlantList", "PlantRow", "Thirsty", "testRow.1"])
    try project.run("accept").expect(0)

    try project.run("record", "--locale", "it").expect(0)
    XCTAssertNotEqual(try project.bytes(thirsty + "_it.png"), try project.bytes(thirsty + ".png"))
  }

  private func checkFaultyPreviews(in project: TestProject) throws {
    try project.write(Self.faults, to: "App/Faults.swift")
    try project.run("record", environment: ["TEMPURA_SNAP_TEST_TIMEOUT": "10"]).expect(
      2, saying: "App/Faults.swift:3: _Previews.Faults/test_Trap reached #Preview",
      "test_Crash crashed: Index out of range",
      "test_Hang hung", "Restless never settles", "1 recorded, 10 unchanged", "the preview is blank")
    XCTAssertEqual(project.files(in: "snapshots/App/Faults.swift"), ["Sound/iphone-15_portrait.png"])

    let patterns = #"["*/Faults.swift/Trap", "**/Crash", "**/Hang", "**/Restless", App/PotView.swift]"#
    try project.shell("sed -i 's|previews: true|previews: {exclude: \(patterns)}|' tempura-snap.yaml").expect(0)
    try project.run("verify").expect(0, saying: "10 passed")
    try project.shell("sed -i '/previews:/d' tempura-snap.yaml").expect(0)
    try project.run("verify").expect(0, saying: "2 passed", "Not checked: 11 previews")
  }

  private static let faults = """
    import SwiftUI

    #Preview("Trap") { Text("Plant").notAModifier() }
    #Preview("Crash") { Text(Plant.samples[7].name) }
    #Preview("Hang") { Text("Plant").onAppear { while true {} } }
    #Preview { Restless() }
    #Preview("Sound") {
      struct Wrapper: View {
        var body: some View { Text("Plant").foregroundStyle(.white) }
      }
      return Wrapper()
    }

    struct Restless: View {
      @State private var count = 0
      var body: some View { Text("\\(count)").onChange(of: count, initial: true) { count += 1 } }
    }
    """
}
