/// On iOS this comes from a binary framework.
enum Analytics {
  static func track(_ event: String) {}
}
