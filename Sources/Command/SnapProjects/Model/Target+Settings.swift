import Foundation
import SnapFiles
import SnapModel
import SnapResources

extension Target {
  /// - Parameters:
  ///   - folder: What the settings' paths start from.
  ///   - properties: Laid over its `Info.plist`.
  init(name: String, kind: Kind, settings given: BuildSettings, in folder: String, properties: [String: Any] = [:])
    throws(InputError)
  {
    var settings = given
    let place = SourceLocation(file: folder)
    if settings["PRODUCT_NAME"] == nil { settings.set("PRODUCT_NAME", to: name, at: place) }
    let names = [settings["PRODUCT_MODULE_NAME"], settings["PRODUCT_NAME"]].compactMap { $0 }
    self.init(name: name, module: names.first { !$0.isEmpty && !$0.contains("$") }, kind: kind)
    for key in ["PRODUCT_MODULE_NAME", "SWIFT_MODULE_NAME"] { settings.set(key, to: module, at: place) }
    settings.set("EXECUTABLE_NAME", to: "$(PRODUCT_NAME)", at: place)
    options = CompilerOptions(settings)
    deploymentTarget = SystemSupport.major(settings["IPHONEOS_DEPLOYMENT_TARGET"])
    headerFolders = (settings.words("HEADER_SEARCH_PATHS") + settings.words("USER_HEADER_SEARCH_PATHS"))
      .map { FilePath.absolute($0.replacing("/**", with: ""), from: folder) }
    let list = Self.information(from: settings, in: folder).merging(properties) { $1 }
    let expanded = Self.expanding(list, with: settings)
    do {
      information = try PropertyListSerialization.data(fromPropertyList: expanded, format: .xml, options: 0)
    } catch {
      let file = settings["INFOPLIST_FILE"].map { SourceLocation(file: $0) }
      throw InputError("cannot put together the Info.plist of '\(name)': \(error.localizedDescription)", at: file)
    }
  }

  /// Takes the headers that a bridging header names, from among the project's.
  mutating func bridge(with settings: BuildSettings, in folder: String, among headers: [String]) {
    guard let path = settings["SWIFT_OBJC_BRIDGING_HEADER"].map({ FilePath.absolute($0, from: folder) }),
      let text = try? TextFile.read(at: URL(fileURLWithPath: path), name: path)
    else { return }
    for match in text.matches(of: /#\s*(?:import|include)\s*"([^"]+)"/) {
      let beside = FilePath.absolute(String(match.1), from: FilePath.parent(of: path))
      let header = FilePath.exists(beside) ? beside : headers.first { $0.hasSuffix("/" + match.1) }
      if let header { publicHeaders.append(header) }
    }
  }

  /// A list that cannot be read is reported with each snapshot, by the reader of the app's settings.
  private static func information(from settings: BuildSettings, in folder: String) -> [String: Any] {
    let file = settings["INFOPLIST_FILE"].map { URL(fileURLWithPath: FilePath.absolute($0, from: folder)) }
    let data = file.flatMap { try? TextFile.bytes(at: $0, name: $0.path) }
    var list =
      data.flatMap { try? PropertyListSerialization.propertyList(from: $0, format: nil) } as? [String: Any] ?? [:]
    let standard = [
      "CFBundleIdentifier": "PRODUCT_BUNDLE_IDENTIFIER", "CFBundleName": "PRODUCT_NAME",
      "CFBundleShortVersionString": "MARKETING_VERSION", "CFBundleVersion": "CURRENT_PROJECT_VERSION",
      "CFBundleDevelopmentRegion": "DEVELOPMENT_LANGUAGE",
      "NSAccentColorName": "ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME",
    ]
    for (key, setting) in standard where list[key] == nil { list[key] = settings[setting] }
    for name in settings.names where name.hasPrefix("INFOPLIST_KEY_") && settings["GENERATE_INFOPLIST_FILE"] == "YES" {
      let text = settings[name] ?? ""
      list[String(name.trimmingPrefix("INFOPLIST_KEY_"))] = ["YES": true, "NO": false][text] ?? text as Any
    }
    return list
  }

  private static func expanding(_ value: Any, with settings: BuildSettings) -> Any {
    switch value {
    case let text as String: settings.expanded(text)
    case let items as [Any]: items.map { expanding($0, with: settings) }
    case let entries as [String: Any]: entries.mapValues { expanding($0, with: settings) }
    default: value
    }
  }
}
