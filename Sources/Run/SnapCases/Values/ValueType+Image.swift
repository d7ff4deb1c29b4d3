import Foundation
import SnapModel
import SnapResources
import SnapSession
import UIKit

extension ValueType where Value == UIImage {
  /// An asset's name or a URL, or a mapping that gives one source and how to draw it.
  static let image: Self = nameOrURL.or(describedImage).named("image")

  private static let nameOrURL: Self = Self(schema: .text) { input in
    try (input.node.string().contains("://") ? remoteImage : asset).read(input)
  }

  private static let asset: Self = Self(schema: .text) { input in
    let (name, location) = (try input.node.string(), input.location)
    return { _ in UIImage.named(name, in: RenderSession.current.resources, savedSize: nil, at: location) }
  }

  private static let symbol: Self = ValueType<String>.string.map { UIImage(systemName: $0) ?? UIImage() }

  private static let fileImage: Self = Self(schema: .text) { input in
    let file = input.scope.file.resolving(try input.node.string())
    guard let image = input.scope.planner.shared.image(in: file) else {
      throw input.node.error("\(file.name) is missing, or is not a PNG or JPEG image")
    }
    input.scope.planner.noteInput(file)
    return { _ in image }
  }

  /// Nothing is fetched: a file among the resources stands for the URL.
  private static let remoteImage: Self = Self(schema: .text) { input in
    guard let url = URL(string: try input.node.string()) else { throw input.node.mismatch(expected: "a URL") }
    let (shared, location) = (input.scope.planner.shared, input.location)
    return { _ in
      let resources = RenderSession.current.resources
      if let file = resources.file(standingFor: url),
        let image = shared.image(in: InputFile(url: file.url, name: file.name))
      {
        return image
      }
      let stem = url.deletingPathExtension().lastPathComponent
      let name = try resources.imageSet(named: stem) == nil ? url.absoluteString : stem
      return UIImage.named(name, in: resources, savedSize: nil, at: location)
    }
  }

  private static let describedImage: Self = {
    let sources = [
      Argument("name", asset), Argument("symbol", symbol), Argument("file", fileImage), Argument("url", remoteImage),
    ]
    let modes: ValueType<UIImage.RenderingMode> = .choice(
      "rendering mode", ["automatic": .automatic, "alwaysOriginal": .alwaysOriginal, "alwaysTemplate": .alwaysTemplate])
    let adjustments: [Property<UIImage>] = [
      .key("font", .font) { $0 = $0.withConfiguration(UIImage.SymbolConfiguration(font: $1)) },
      .key("tintColor", .color) { $0 = $0.withTintColor($1, renderingMode: .alwaysOriginal) },
      .key("renderingMode", modes) { $0 = $0.withRenderingMode($1) },
      .key("capInsets", .insets) { $0 = $0.resizableImage(withCapInsets: $1, resizingMode: .stretch) },
      .key("flipsForRightToLeftLayoutDirection", .bool) {
        if $1 { $0 = $0.imageFlippedForRightToLeftLayoutDirection() }
      },
    ]
    return object("image", sources.map { .argument($0) } + adjustments) { fields in
      let given = try sources.compactMap { try $0.read(fields) }
      guard given.count == 1 else {
        throw InputError("an image needs exactly one of 'name', 'symbol', 'file' and 'url'", at: fields.location)
      }
      return given[0]
    }
  }()
}
