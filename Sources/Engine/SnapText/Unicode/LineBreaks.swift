internal import CUnicode
import Synchronization

/// Where lines may end. Entry `i` is true when one may end before UTF-16 unit `i`.
package enum LineBreaks {
  private struct Breaker: @unchecked Sendable {
    let handle: OpaquePointer?
  }

  private static let breakers: Mutex<[String: Breaker]> = Mutex([:])

  static func find(in text: [UInt16], locale: String) -> [Bool] {
    simple(in: text) ?? byICU(in: text, locale: locale)
  }

  package static func byICU(in text: [UInt16], locale: String) -> [Bool] {
    // Only these have rules of their own. An unknown name would make ICU take the host's locale.
    let language = locale.prefix { $0.isLetter }.lowercased()
    let rules = language == "ja" || language == "zh" ? language : "en"
    return breakers.withLock { breakers in
      let breaker = breakers[rules] ?? Breaker(handle: snap_line_breaker_open(rules))
      breakers[rules] = breaker
      var breaks = [Bool](repeating: false, count: text.count + 1)
      if let handle = breaker.handle { snap_line_breaker_mark(handle, text, Int32(text.count), &breaks) }
      return breaks
    }
  }

  /// ICU's answer for plain prose, without loading its rules; nil for text that needs them.
  package static func simple(in text: [UInt16]) -> [Bool]? {
    var breaks = [Bool](repeating: false, count: text.count + 1)
    var (beforeLast, last, isAfterSpace) = (Kind.newline, Kind.newline, false)
    for (index, unit) in text.enumerated() {
      guard let kind = Kind(unit) else { return nil }
      if kind == .space {
        if last == .newline { return nil }
        isAfterSpace = true
        continue
      }
      switch (last, kind) {
      case (.newline, _): breaks[index] = index > 0
      case (_, .newline): break
      case (.letter, _) where isAfterSpace, (.digit, _) where isAfterSpace, (.separator, _) where isAfterSpace,
        (.closing, _) where isAfterSpace:
        guard kind == .letter || kind == .digit || kind == .opening else { return nil }
        breaks[index] = true
      case _ where isAfterSpace: return nil
      case (_, .separator), (_, .closing), (_, .apostrophe), (.letter, .hyphen), (.separator, .letter): break
      case (.letter, .letter), (.letter, .digit), (.digit, .letter), (.digit, .digit): break
      case (.opening, .letter), (.opening, .digit), (.apostrophe, .letter): break
      case (.separator, .digit) where beforeLast == .digit: break
      case (.hyphen, .letter) where beforeLast == .letter: breaks[index] = true
      default: return nil
      }
      (beforeLast, last, isAfterSpace) = (isAfterSpace ? .space : last, kind, false)
    }
    breaks[text.count] = !text.isEmpty
    return breaks
  }

  private enum Kind {
    case letter, digit, space, newline, separator, opening, closing, apostrophe, hyphen

    init?(_ unit: UInt16) {
      switch unit {
      case 0x61...0x7A, 0x41...0x5A, 0x23, 0x26, 0x2A, 0x40, 0x5F, 0xC0...0x24F, 0x410...0x44F: self = .letter
      case 0x20: self = .space
      case 0x30...0x39: self = .digit
      case 0x0A: self = .newline
      case 0x2C, 0x2E, 0x3A, 0x3B: self = .separator
      case 0x28: self = .opening
      case 0x21, 0x29, 0x3F: self = .closing
      case 0x27, 0x2019: self = .apostrophe
      case 0x2D: self = .hyphen
      default: return nil
      }
    }
  }
}
