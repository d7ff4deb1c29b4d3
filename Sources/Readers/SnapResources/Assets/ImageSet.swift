import Foundation
import SnapModel

/// One file of an image set, and how to show it.
struct ImageVariant: Hashable, Sendable {
  var file: ResourceFile
  var conditions: AssetConditions = AssetConditions()
  /// Nil for a single-scale image.
  var scale: Double?
  /// The direction that the picture was drawn for; nil if it is fixed.
  var isRightToLeft: Bool?
  var isSymbol: Bool = false
  var keepsVectors: Bool = false
  var intent: ImageAsset.Intent = .automatic
  var alignmentInsets: AssetContents.Edges?
  var resizing: AssetContents.Resizing?
}

/// The variants that share an image's name, in an asset catalog or as loose files.
package struct ImageSet: Sendable {
  fileprivate let variants: [ImageVariant]
  fileprivate let store: ResourceStore

  /// The variant that iOS would show, decoded once. Nil if the set has none for these traits.
  package func image(for traits: AssetTraits) throws(InputError) -> ImageAsset? {
    var fitting = AssetConditions.best(variants, for: traits, by: \.conditions)
    if fitting.contains(where: { $0.isRightToLeft == traits.isRightToLeft }) {
      fitting.removeAll { $0.isRightToLeft != traits.isRightToLeft }
    }
    let smallestFirst = fitting.sorted { ($0.scale ?? 1) < ($1.scale ?? 1) }
    let exact = fitting.first { $0.scale == traits.scale } ?? fitting.first { $0.scale == nil }
    guard let variant = exact ?? smallestFirst.first(where: { ($0.scale ?? 1) > traits.scale }) ?? smallestFirst.last
    else { return nil }
    var image = try store.images.value(for: variant) { () throws(InputError) in
      try ImageAsset(variant, data: store.bytes(of: variant.file))
    }
    image.isMirrored = variant.isRightToLeft == !traits.isRightToLeft
    return image
  }
}

extension ResourceLibrary {
  /// What `UIImage(named:)` finds: a catalog's set, else loose files. A loose PNG needs no extension.
  package func imageSet(named name: String) throws(InputError) -> ImageSet? {
    try imageSets.value(for: name) { () throws(InputError) in
      let suffix = ImageAsset.fileExtensions.lazy.map { "." + $0 }.first(where: name.lowercased().hasSuffix)
      let stem = String(name.dropLast(suffix?.count ?? 0))
      var variants = try catalogVariants(named: name)
      if variants.isEmpty {
        variants = looseVariants(stem: stem, suffix: suffix == nil ? ".png" : name.dropFirst(stem.count))
      }
      if variants.isEmpty, suffix != nil { variants = try catalogVariants(named: stem) }
      return variants.isEmpty ? nil : ImageSet(variants: variants, store: store)
    }
  }

  private func catalogVariants(named name: String) throws(InputError) -> [ImageVariant] {
    guard let folder = try assetFolder(named: name, kinds: [.image, .symbol]) else { return [] }
    let contents = try contents(of: folder)
    let fileNames = folder.childNames
    return (contents.images ?? contents.symbols ?? []).compactMap { entry in
      // Catalogs are made on disks that ignore letter case. Like Xcode, skip an entry whose file is gone.
      let match =
        fileNames.first { $0 == entry.filename } ?? fileNames.first { $0.lowercased() == entry.filename?.lowercased() }
      guard let match else { return nil }
      return ImageVariant(
        file: folder.child(match), conditions: entry.conditions, scale: entry.scale.flatMap(Self.scale),
        isRightToLeft: entry.direction.map { $0 == "right-to-left" }, isSymbol: folder.pathExtension == "symbolset",
        keepsVectors: contents.properties?.keepsVectors == true,
        intent: contents.properties?.renderingIntent.flatMap(ImageAsset.Intent.init) ?? .automatic,
        alignmentInsets: entry.alignmentInsets, resizing: entry.resizing)
    }
  }

  private func looseVariants(stem: String, suffix: Substring) -> [ImageVariant] {
    var variants: [ImageVariant] = []
    for idiom in [nil, "iphone", "ipad"] {
      for scale in ["", "@1x", "@2x", "@3x"] {
        let name = stem + scale + (idiom.map { "~" + $0 } ?? "") + suffix
        let stated = (stem + scale).split(separator: "@").dropFirst().last.flatMap { Self.scale(String($0)) }
        for file in files(named: name) {
          let isDefault = file.language.map { $0 == LanguageTag.base || $0 == developmentLanguage } ?? true
          let conditions = AssetConditions(idiom: idiom, language: isDefault ? nil : file.language)
          variants.append(ImageVariant(file: file, conditions: conditions, scale: stated ?? 1))
        }
      }
    }
    return nearest(variants, path: \.file.path)
  }

  /// From `2x`.
  private static func scale(_ text: String) -> Double? {
    Double(text.dropLast()).flatMap { text.hasSuffix("x") && (1...10).contains($0) ? $0 : nil }
  }
}
