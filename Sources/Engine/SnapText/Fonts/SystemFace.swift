import SnapModel
import Synchronization

/// An entry of the fixed font list. Nothing is searched for, so installing another font changes no pixel.
struct SystemFace: Hashable, Sendable {
  enum Package: String, CaseIterable {
    case inter = "fonts-inter"
    case notoCore = "fonts-noto-core"
    case notoMono = "fonts-noto-mono"
    case notoCJK = "fonts-noto-cjk"
    case emoji = "fonts-noto-color-emoji"
  }

  let debianPackage: Package
  let fileName: String
  var index: Int = 0
  var slant: Double = 0

  static let root: String = "/usr/share/fonts"
  static let emoji: SystemFace = SystemFace(debianPackage: .emoji, fileName: "NotoColorEmoji.ttf")

  static func inter(_ weight: FontWeight, italic: Bool = false, display: Bool = false) -> SystemFace {
    let styles = ["Thin", "ExtraLight", "Light", "Regular", "Medium", "SemiBold", "Bold", "ExtraBold", "Black"]
    let style = italic && weight == .regular ? "" : styles[weight.rawValue - 1]
    return SystemFace(
      debianPackage: .inter, fileName: "Inter\(display ? "Display" : "")-\(style)\(italic ? "Italic" : "").otf")
  }

  static func noto(_ family: String, bold: Bool = false, italic: Bool = false) -> SystemFace {
    let style = bold || italic ? (bold ? "Bold" : "") + (italic ? "Italic" : "") : "Regular"
    return SystemFace(debianPackage: .notoCore, fileName: "Noto\(family)-\(style).ttf")
  }

  static func monospaced(bold: Bool, italic: Bool = false) -> SystemFace {
    SystemFace(debianPackage: .notoMono, fileName: noto("SansMono", bold: bold).fileName, slant: italic ? 0.2 : 0)
  }

  static func cjk(_ region: CJKRegion, bold: Bool) -> SystemFace {
    SystemFace(
      debianPackage: .notoCJK, fileName: "NotoSansCJK-\(bold ? "Bold" : "Regular").ttc", index: region.rawValue)
  }

  /// One entry for each file that can be used.
  static var all: [SystemFace] {
    var faces: [SystemFace] = []
    for flag in [false, true] {
      for italic in [false, true] {
        faces += FontWeight.allCases.map { inter($0, italic: italic, display: flag) }
        faces.append(noto("Serif", bold: flag, italic: italic))
      }
      faces += [monospaced(bold: flag), cjk(.japan, bold: flag)] + FallbackList.notoFaces(bold: flag)
    }
    var seen: Set<SystemFace> = []
    return (faces + [emoji]).filter { seen.insert($0).inserted }
  }

  /// One entry for each package.
  static var samples: [SystemFace] {
    [inter(.regular), noto("Sans"), monospaced(bold: false), cjk(.japan, bold: false), emoji]
  }

  func path(under root: String) -> String {
    switch debianPackage {
    case .inter: "\(root)/opentype/inter/\(fileName)"
    case .notoCJK: "\(root)/opentype/noto/\(fileName)"
    case .notoCore, .notoMono, .emoji: "\(root)/truetype/noto/\(fileName)"
    }
  }

  func file(under root: String) throws(InputError) -> FontFile {
    do {
      return try FontFile(path: path(under: root))
    } catch {
      throw InputError("\(error.message); install the Debian package \(debianPackage.rawValue)", at: error.location)
    }
  }

  private static let opened: Mutex<[SystemFace: Result<FontFace, InputError>]> = Mutex([:])

  /// Opens the file on first use.
  func open() throws(InputError) -> FontFace {
    let result = Self.opened.withLock { opened in
      if let known = opened[self] { return known }
      let result = Result { () throws(InputError) in
        FontFace(file: try file(under: Self.root), index: index, slant: slant)
      }
      opened[self] = result
      return result
    }
    return try result.get()
  }
}
