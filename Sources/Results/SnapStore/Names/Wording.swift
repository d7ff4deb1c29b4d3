/// Small pieces of text that messages share.
package enum Wording {
  /// `1 snapshot`, `2 snapshots`.
  package static func count(_ count: Int, _ noun: String) -> String {
    "\(count) \(noun)\(count == 1 ? "" : "s")"
  }

  package static func number(_ value: Double) -> String {
    let rounded = StoredView.rounded((value * 100).rounded() / 100)
    return Int(exactly: rounded).map(String.init) ?? String(rounded)
  }
}
