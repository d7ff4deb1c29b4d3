import Foundation
import SnapFiles
import SnapModel

/// The releases of iOS whose looks an app's users can see.
package struct SystemSupport: Sendable {
  package let systems: [SystemVersion]
  /// A few words on why.
  package let reason: String

  /// The first release, of both iOS and Xcode, with the new look.
  private static let redesign: Int = 26

  /// - Parameter xcode: The newest Xcode that the project names, by its major version.
  init(of targets: [Target], xcode: Int?) {
    let apps = targets.filter { $0.kind == .app }
    let shipped = apps.isEmpty ? targets.filter { $0.kind == .library } : apps
    if let oldest = shipped.compactMap(\.deploymentTarget).min(), oldest >= Self.redesign {
      (systems, reason) = ([.ios26], "the app needs iOS \(oldest)")
    } else if !apps.isEmpty, apps.allSatisfy(Self.keepsClassicLook) {
      (systems, reason) = ([.ios18], "add ios26 when you drop UIDesignRequiresCompatibility")
    } else if let xcode, xcode >= Self.redesign {
      (systems, reason) = ([.ios18, .ios26], "built with Xcode \(xcode), the app has both looks")
    } else {
      (systems, reason) = ([.ios18], "add ios26 when you build with Xcode 26")
    }
  }

  /// The number that a version starts with.
  static func major(_ version: String?) -> Int? {
    version.flatMap { Int($0.drop(while: \.isWhitespace).prefix(while: \.isNumber)) }
  }

  /// Projects write Xcode 26.1 as `2610`, or else as it is.
  static func xcode(_ version: String?) -> Int? {
    major(version).map { $0 >= 100 ? $0 / 100 : $0 }
  }

  private static func keepsClassicLook(_ app: Target) -> Bool {
    let list = app.information.flatMap { try? PropertyListSerialization.propertyList(from: $0, format: nil) }
    return (list as? [String: Any])?["UIDesignRequiresCompatibility"] as? Bool == true
  }
}
