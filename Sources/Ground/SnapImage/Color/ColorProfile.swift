/// The colour space that a file says its samples are in. A file that says nothing is sRGB.
package enum ColorProfile: Hashable, Sendable, CustomStringConvertible {
  case sRGB
  case displayP3
  case other(String)

  /// `name` is what to call a profile that is not known.
  package init(icc bytes: [UInt8], name: String) {
    self = ICCProfile(name: name, bytes: bytes).identity
  }

  package var description: String {
    switch self {
    case .sRGB: "sRGB"
    case .displayP3: "Display P3"
    case .other(let name): name
    }
  }
}
