import Foundation

/// The names that Xcode generates for a module's assets: `UIImage(resource: .logo)`, `UIColor.brand`.
struct AssetSymbols {
  private struct Kind {
    let folderSuffixes: [String]
    let resource: String
    let owner: String
    /// Xcode drops this from the end of a name.
    let word: String
  }

  private static let kinds: [Kind] = [
    Kind(folderSuffixes: ["imageset", "symbolset"], resource: "ImageResource", owner: "UIImage", word: "Image"),
    Kind(folderSuffixes: ["colorset"], resource: "ColorResource", owner: "UIColor", word: "Color"),
  ]

  let index: TypeIndex

  func code(for resources: [String]) -> String {
    let catalogs = resources.flatMap(Self.catalogs)
    return Self.kinds.flatMap { kind in
      var seen: Set<String> = []
      return catalogs.flatMap { declarations(of: kind, in: $0, namespace: [], seen: &seen) }
    }.joined()
  }

  private func declarations(of kind: Kind, in folder: URL, namespace: [String], seen: inout Set<String>) -> [String] {
    let scope = namespace.map { "." + Self.identifier($0, isType: true) }.joined()
    var code: [String] = []
    for entry in Self.folders(in: folder) {
      let name = entry.deletingPathExtension().lastPathComponent
      if kind.folderSuffixes.contains(entry.pathExtension) {
        var symbol = Self.identifier(name, isType: false)
        if symbol.hasSuffix(kind.word) { symbol.removeLast(kind.word.count) }
        guard seen.insert(scope + "." + symbol).inserted else { continue }
        let value = "\(kind.resource)(name: \((namespace + [name]).joined(separator: "/").swiftLiteral), bundle: .main)"
        code.append("extension \(kind.resource)\(scope) { static var `\(symbol)`: \(kind.resource) { \(value) } }\n")
        guard namespace.isEmpty, !index.library.reservedAssetNames.contains(symbol),
          index[kind.owner]?.members.contains(where: { $0.key == symbol }) != true
        else { continue }
        code.append("extension \(kind.owner) { static var `\(symbol)`: \(kind.owner) { .init(resource: \(value)) } }\n")
      } else if entry.pathExtension.isEmpty {
        let isNamespace = Self.providesNamespace(entry)
        let type = Self.identifier(name, isType: true)
        if isNamespace, seen.insert(scope + "." + type).inserted {
          code.append("extension \(kind.resource)\(scope) { enum `\(type)` {} }\n")
        }
        code += declarations(of: kind, in: entry, namespace: namespace + (isNamespace ? [name] : []), seen: &seen)
      }
    }
    return code
  }

  private static func catalogs(in path: String) -> [URL] {
    let url = URL(fileURLWithPath: path)
    return url.pathExtension == "xcassets" ? [url] : folders(in: url).flatMap { catalogs(in: $0.path) }
  }

  /// Links are not followed.
  private static func folders(in folder: URL) -> [URL] {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    return names.filter { !$0.hasPrefix(".") }.sorted().map(folder.appendingPathComponent).filter {
      (try? FileManager.default.attributesOfItem(atPath: $0.path))?[.type] as? FileAttributeType == .typeDirectory
    }
  }

  private static func providesNamespace(_ folder: URL) -> Bool {
    let contents = try? JSONSerialization.jsonObject(
      with: Data(contentsOf: folder.appendingPathComponent("Contents.json")))
    return ((contents as? [String: Any])?["properties"] as? [String: Any])?["provides-namespace"] as? Bool == true
  }

  /// `tab-bar_icon` becomes `tabBarIcon`, and `URLBadge` becomes `urlBadge`.
  private static func identifier(_ name: String, isType: Bool) -> String {
    let words = name.split { !$0.isLetter && !$0.isNumber }
    var text = words.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
    if !isType {
      let capitals = words.first?.prefix(while: \.isUppercase).count ?? 0
      let startsWord = capitals > 1 && words.first?.dropFirst(capitals).first?.isLowercase == true
      let count = max(startsWord ? capitals - 1 : capitals, 1)
      text = text.prefix(count).lowercased() + text.dropFirst(count)
    }
    let isUsable = text.first?.isLetter == true && !["self", "init", "Type", "Protocol", "Self"].contains(text)
    return isUsable ? text : "_" + (text.isEmpty ? "unnamed" : text)
  }
}
