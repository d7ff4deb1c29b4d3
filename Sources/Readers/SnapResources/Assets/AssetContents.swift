import SnapFiles
import SnapModel

/// A `Contents.json` of an asset catalog, as Apple's Asset Catalog Format Reference describes it.
struct AssetContents: Sendable {
  var images: [Entry]?
  var symbols: [Entry]?
  var colors: [Entry]?
  var properties: Properties?

  struct Properties: Sendable {
    var providesNamespace: Bool?
    var renderingIntent: String?
    var keepsVectors: Bool?
  }

  struct Entry: Sendable {
    var filename: String?
    var color: AssetColor?
    var idiom: String?
    var scale: String?
    var subtype: String?
    var locale: String?
    var gamut: String?
    var direction: String?
    var widthClass: String?
    var heightClass: String?
    var appearances: [[String: String]]?
    var alignmentInsets: Edges?
    var resizing: Resizing?

    var conditions: AssetConditions {
      func value(of appearance: String) -> String? {
        appearances?.first { $0["appearance"] == appearance }?["value"]
      }
      return AssetConditions(
        idiom: idiom == "universal" ? nil : idiom, luminosity: value(of: "luminosity"), horizontalSizeClass: widthClass,
        verticalSizeClass: heightClass, language: locale.map { LanguageTag($0).description },
        isSpecialized: subtype != nil || value(of: "contrast") == "high", isWideGamut: gamut == "display-P3")
    }
  }

  /// In the image's pixels.
  struct Edges: Hashable, Sendable {
    var top: Double?
    var left: Double?
    var bottom: Double?
    var right: Double?

    func insets(scale: Double) -> Insets {
      Insets(
        top: (top ?? 0) / scale, left: (left ?? 0) / scale, bottom: (bottom ?? 0) / scale, right: (right ?? 0) / scale)
    }
  }

  struct Resizing: Hashable, Sendable {
    struct Center: Hashable, Sendable {
      var mode: String?
      var width: Double?
      var height: Double?
    }

    var center: Center?
    var caps: Edges
  }
}

extension ResourceLibrary {
  /// The nearest set of one of these kinds whose name, with its namespaces, is `name`.
  func assetFolder(named name: String, kinds: Set<AssetSet.Kind>) throws(InputError) -> ResourceFile? {
    let parts = name.split(separator: "/").map(String.init)
    let candidates = (parts.last.map(store.assets) ?? []).filter {
      kinds.contains($0.kind)
    }
    for candidate in ranked(candidates, path: \.folder.path) {
      var namespaces: [String] = []
      for group in candidate.groups where try contents(of: group).properties?.providesNamespace == true {
        namespaces.append(String(group.lastComponent))
      }
      if namespaces == Array(parts.dropLast()) { return candidate.folder }
    }
    return nil
  }

  func contents(of folder: ResourceFile) throws(InputError) -> AssetContents {
    try store.assetContents.value(for: folder) { () throws(InputError) in
      guard folder.childNames.contains("Contents.json") else { return AssetContents() }
      return try AssetContents(store.json(in: folder.child("Contents.json")))
    }
  }
}
