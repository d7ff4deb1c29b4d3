import SnapDevices
import SnapModel
import SnapStore

struct DevicesCommand {
  private struct Entry: Encodable {
    var id: String
    var names: [String]
    var size: [Double]
    var scale: Double
    var safeArea: [Double]
    var landscapeSafeArea: [Double]

    init(_ device: Device) {
      func sides(_ insets: Insets) -> [Double] { [insets.top, insets.left, insets.bottom, insets.right] }
      let screen = device.screen(.portrait)
      (id, names, size, scale) = (device.id, device.xcodeNames, [screen.size.width, screen.size.height], screen.scale)
      (safeArea, landscapeSafeArea) = (sides(screen.safeArea), sides(device.screen(.landscape).safeArea))
    }

    var row: [String] {
      [
        id, size.map(Wording.number).joined(separator: " x "), Wording.number(scale) + "x",
        safeArea.map(Wording.number).joined(separator: ", "), names.first ?? "",
      ]
    }
  }

  let wantsJSON: Bool

  func run() -> ExitStatus {
    let entries = Device.all.map(Entry.init)
    if wantsJSON {
      JSONOutput.print(["devices": entries])
    } else {
      Console.output.lines(Wording.table([["ID", "POINTS", "SCALE", "SAFE AREA", "XCODE NAME"]] + entries.map(\.row)))
    }
    return .success
  }
}
