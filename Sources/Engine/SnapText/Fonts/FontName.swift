import Foundation

/// What the name of a font that is not at hand says about it.
package struct FontName {
  /// A family that ships with iOS, and the vertical metrics that keep a stand-in's lines as tall as its own.
  struct BuiltInFamily {
    let name: String
    let design: FontSpec.Design
    let metrics: FontMetrics
    var boldMetrics: FontMetrics? {
      name == "Helvetica Neue" ? FontMetrics(ascent: 0.975, descent: 0.217, leading: 0.029) : nil
    }

    fileprivate init(_ name: String, _ design: FontSpec.Design, _ ascent: Double, _ descent: Double, gap: Double = 0) {
      self.name = name
      self.design = design
      metrics = FontMetrics(ascent: ascent, descent: descent, leading: gap)
    }
  }

  /// A family comes before any whose name starts its own.
  static let builtInFamilies: [BuiltInFamily] = [
    BuiltInFamily("Helvetica Neue", .standard, 0.952, 0.213, gap: 0.028),
    BuiltInFamily("Helvetica", .standard, 0.92, 0.23),
    BuiltInFamily("Arial", .standard, 0.905, 0.212, gap: 0.033),
    BuiltInFamily("Avenir Next", .standard, 1, 0.366),
    BuiltInFamily("Avenir", .standard, 1, 0.366),
    BuiltInFamily("Futura", .standard, 1.039, 0.26, gap: 0.03),
    BuiltInFamily("Gill Sans", .standard, 0.918, 0.23),
    BuiltInFamily("Verdana", .standard, 1.005, 0.21),
    BuiltInFamily("Trebuchet MS", .standard, 0.939, 0.222),
    BuiltInFamily("PingFang", .standard, 1.06, 0.34),
    BuiltInFamily("Georgia", .serif, 0.917, 0.219),
    BuiltInFamily("Times New Roman", .serif, 0.891, 0.216, gap: 0.042),
    BuiltInFamily("Baskerville", .serif, 0.898, 0.246),
    BuiltInFamily("Palatino", .serif, 0.823, 0.277),
    BuiltInFamily("Menlo", .monospaced, 0.928, 0.236),
    BuiltInFamily("Courier New", .monospaced, 0.833, 0.3),
    BuiltInFamily("Courier", .monospaced, 0.754, 0.246),
  ]

  /// A word comes before any that it contains.
  private static let weightWords: [(word: String, weight: FontWeight)] = [
    ("ultralight", .ultraLight), ("extralight", .thin), ("thin", .thin), ("light", .light), ("medium", .medium),
    ("semibold", .semibold), ("demi", .semibold), ("extrabold", .heavy), ("bold", .bold), ("heavy", .heavy),
    ("black", .black),
  ]

  private let key: String

  package init(_ name: String) {
    key = Self.key(for: name)
  }

  /// Names match whatever their letter case and spaces.
  static func key(for name: String) -> String {
    name.lowercased().filter { $0 != " " }
  }

  /// Such as `.AppleSystemUIFont` or `.SFUI-Bold`.
  package var isSystem: Bool { key.hasPrefix(".sf") || key.hasPrefix(".applesystemui") }
  var builtInFamily: BuiltInFamily? { Self.builtInFamilies.first { key.hasPrefix(Self.key(for: $0.name)) } }
  package var weight: FontWeight { Self.weightWords.first { key.contains($0.word) }?.weight ?? .regular }
  package var isItalic: Bool { key.contains("italic") || key.contains("oblique") }
  var design: FontSpec.Design { builtInFamily?.design ?? (key.contains("mono") ? .monospaced : .standard) }
}
