/// Input that cannot be used: where it is, what is wrong and, if one is close, the name that was probably meant.
package struct InputError: Error, Hashable, Sendable, Codable, CustomStringConvertible {
  package var message: String
  package var location: SourceLocation?

  package init(_ message: String, at location: SourceLocation? = nil) {
    self.message = message
    self.location = location
  }

  /// For example: `unknown device 'iphon-15'; did you mean 'iphone-15'?`
  package static func unknown(
    _ kind: String, _ name: String, among candidates: some Sequence<String>, at location: SourceLocation? = nil
  ) -> InputError {
    let advice = nearestName(to: name, among: candidates).map { "; did you mean '\($0)'?" } ?? ""
    return InputError("unknown \(kind) '\(name.count > 100 ? name.prefix(100) + "…" : name)'\(advice)", at: location)
  }

  package var description: String {
    location.map { "\($0): \(message)" } ?? message
  }
}
