import Foundation

enum Keyboard {
  private static let endOfText: UInt8 = 3
  private static let endOfInput: UInt8 = 4
  private static let escape: UInt8 = 27

  /// Waits for one of `keys`, with no need for Return. Nil at Ctrl-C or the end of the input.
  static func readKey(among keys: String) -> Character? {
    var original = termios()
    let isTerminal = tcgetattr(STDIN_FILENO, &original) == 0
    var raw = original
    // Ctrl-C is read as a key, so that the terminal is always put back.
    raw.c_lflag &= ~tcflag_t(ICANON | ECHO | ISIG)
    if isTerminal { tcsetattr(STDIN_FILENO, TCSANOW, &raw) }
    defer { if isTerminal { tcsetattr(STDIN_FILENO, TCSANOW, &original) } }
    while let byte = readByte(), byte != endOfText, byte != endOfInput {
      if byte == escape { skipSequence() }
      let key = Character(Unicode.Scalar(byte))
      if keys.contains(key) { return key }
    }
    return nil
  }

  /// The up arrow ends in `A`, which must not accept anything.
  private static func skipSequence() {
    guard let kind = readByte(), "[O".utf8.contains(kind) else { return }
    while let byte = readByte(), byte < 0x40 {}
  }

  private static func readByte() -> UInt8? {
    var byte: UInt8 = 0
    return read(STDIN_FILENO, &byte, 1) == 1 ? byte : nil
  }
}
