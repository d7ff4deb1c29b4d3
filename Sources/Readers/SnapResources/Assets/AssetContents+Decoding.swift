import SnapModel
import SnapYAML

extension AssetContents {
  init(_ node: YAMLNode) throws(InputError) {
    let keys = try node.mapping()
    images = try keys["images"]?.sequence().map(Entry.init)
    symbols = try keys["symbols"]?.sequence().map(Entry.init)
    colors = try keys["colors"]?.sequence().map(Entry.init)
    guard let given = try keys["properties"]?.mapping() else { return }
    properties = Properties(
      providesNamespace: try given["provides-namespace"]?.bool(),
      renderingIntent: try given["template-rendering-intent"]?.string(),
      keepsVectors: try given["preserves-vector-representation"]?.bool())
  }
}

extension AssetContents.Entry {
  fileprivate init(_ node: YAMLNode) throws(InputError) {
    let keys = try node.mapping()
    filename = try keys["filename"]?.string()
    color = try keys["color"].map(AssetColor.init)
    idiom = try keys["idiom"]?.string()
    scale = try keys["scale"]?.string()
    subtype = try keys["subtype"]?.string()
    locale = try keys["locale"]?.string()
    gamut = try keys["display-gamut"]?.string()
    direction = try keys["language-direction"]?.string()
    widthClass = try keys["width-class"]?.string()
    heightClass = try keys["height-class"]?.string()
    appearances = try keys["appearances"]?.sequence().map(Self.appearance)
    alignmentInsets = try keys["alignment-insets"].map(AssetContents.Edges.init)
    resizing = try keys["resizing"].map(AssetContents.Resizing.init)
  }

  private static func appearance(_ node: YAMLNode) throws(InputError) -> [String: String] {
    try node.mapping().dictionary { value throws(InputError) in try value.string() }
  }
}

extension AssetContents.Edges {
  fileprivate init(_ node: YAMLNode) throws(InputError) {
    let keys = try node.mapping()
    top = try keys["top"]?.double()
    left = try keys["left"]?.double()
    bottom = try keys["bottom"]?.double()
    right = try keys["right"]?.double()
  }
}

extension AssetContents.Resizing {
  fileprivate init(_ node: YAMLNode) throws(InputError) {
    let keys = try node.mapping()
    caps = try (keys["cap-insets"] ?? keys["capInsets"]).map(AssetContents.Edges.init) ?? AssetContents.Edges()
    guard let given = try keys["center"]?.mapping() else { return }
    center = Center(
      mode: try given["mode"]?.string(), width: try given["width"]?.double(), height: try given["height"]?.double())
  }
}
