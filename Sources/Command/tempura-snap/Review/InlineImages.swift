import Foundation
import SnapImage
import SnapStore

/// Shows PNGs side by side in the terminal, cropped to what changed.
enum InlineImages {
  private static let gap: Int = 16
  /// How much is shown around the changes, in pixels.
  private static let margin: Int = 120
  private static let gray: UInt32 = 0xFF80_8080

  static func show(_ files: [[UInt8]], around regions: [PixelRegion]) {
    guard Console.output.hasColor,
      let strip = strip(of: files.compactMap { try? Bitmap(decoding: $0) }, around: regions)
    else { return }
    // A character cell is about twice as tall as it is wide.
    let size = Console.output.size
    let columns = max(min(size.columns - 1, max(size.rows - 10, 4) * 2 * strip.width / strip.height, strip.width), 1)
    let program =
      Console.variable("TMUX") == nil ? Console.variable("TERM_PROGRAM") ?? Console.variable("LC_TERMINAL") : nil
    if ["xterm-kitty", "xterm-ghostty"].contains(Console.variable("TERM")) {
      Console.output.control(kitty(base64(strip), columns: columns) + "\n")
    } else if ["iTerm.app", "iTerm2", "WezTerm"].contains(program) {
      Console.output.control("\u{1B}]1337;File=inline=1;width=\(columns):\(base64(strip))\u{7}\n")
    } else {
      Console.output.control(halfBlocks(strip, columns: columns))
    }
  }

  private static func strip(of bitmaps: [Bitmap], around regions: [PixelRegion]) -> Bitmap? {
    let whole = PixelRegion(
      x: 0, y: 0, width: bitmaps.map(\.width).max() ?? 0, height: bitmaps.map(\.height).max() ?? 0)
    let changed = regions.compactMap(whole.intersection)
    let focus = changed.first.map { changed.reduce($0) { $0.union($1) }.grown(by: margin) } ?? whole
    guard let crop = focus.intersection(whole) else { return nil }
    var strip = Bitmap(width: (crop.width + gap) * bitmaps.count - gap, height: crop.height, repeating: gray)
    for (index, bitmap) in bitmaps.enumerated() {
      guard let part = crop.intersection(PixelRegion(x: 0, y: 0, width: bitmap.width, height: bitmap.height)) else {
        continue
      }
      for y in 0..<part.height {
        let (from, to) = ((part.y + y) * bitmap.width + part.x, y * strip.width + index * (crop.width + gap))
        strip.pixels.replaceSubrange(to..<to + part.width, with: bitmap.pixels[from..<from + part.width])
      }
    }
    return strip
  }

  private static func base64(_ bitmap: Bitmap) -> String {
    Data(PNGFile(encoding: bitmap, effort: .fastest).bytes).base64EncodedString()
  }

  /// Kitty's graphics protocol takes at most 4,096 bytes in one sequence.
  private static func kitty(_ base64: String, columns: Int) -> String {
    let bytes = Array(base64.utf8)
    return stride(from: 0, to: bytes.count, by: 4096).map { start in
      let piece = bytes[start...].prefix(4096)
      let keys = (start == 0 ? "a=T,f=100,q=2,c=\(columns)," : "") + (piece.endIndex < bytes.count ? "m=1" : "m=0")
      return "\u{1B}_G\(keys);\(String(decoding: piece, as: UTF8.self))\u{1B}\\"
    }.joined()
  }

  /// Two square pixels to a character, each the mean of some samples.
  private static func halfBlocks(_ bitmap: Bitmap, columns: Int) -> String {
    let step = (bitmap.width + columns - 1) / columns
    func color(_ x: Int, _ y: Int) -> String {
      let offsets = Array(stride(from: 0, to: step, by: max(step / 4, 1)))
      let samples = offsets.flatMap { down in
        offsets.map { bitmap[min(x + $0, bitmap.width - 1), min(y + down, bitmap.height - 1)] }
      }
      let channels = [0, 8, 16].map { (shift: UInt32) in
        samples.reduce(0) { $0 + Int($1 >> shift & 0xFF) } / samples.count
      }
      return channels.map(String.init).joined(separator: ";")
    }
    return stride(from: 0, to: bitmap.height, by: step * 2).map { y in
      let cells = stride(from: 0, to: bitmap.width, by: step).map {
        "\u{1B}[38;2;\(color($0, y));48;2;\(color($0, y + step))m▀"
      }
      return cells.joined() + "\u{1B}[0m\n"
    }.joined()
  }
}
