import SnapModel
import SnapStore

/// The environment's say in whether tests record.
package struct RecordSwitch: Sendable {
  package static let variable: String = "TEMPURA_SNAP_MODE"

  private let environment: [String: String]

  package init(environment: [String: String]) {
    self.environment = environment
  }

  /// Throws when recording has been left on under CI, where it would pass every change.
  package func mode() throws(InputError) -> RunMode {
    let value = environment[Self.variable] ?? ""
    switch value.lowercased() {
    case "", "verify": return .verify
    case "record":
      try refuseUnderCI(switch: "\(Self.variable)=record")
      return .record
    default: throw .unknown(Self.variable, value, among: ["verify", "record"])
    }
  }

  package func refuseUnderCI(switch name: String) throws(InputError) {
    guard !["", "0", "false"].contains(environment["CI"]?.lowercased() ?? "") else { return }
    throw InputError(
      "\(name) is on while CI is set, so nothing would be checked; turn it off, or run `tempura-snap record`")
  }
}
