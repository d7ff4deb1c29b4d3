import Foundation
import SnapModel

/// An `.xcstrings` file.
struct StringCatalog: Decodable {
  private let sourceLanguage: String
  private let strings: [String: Entry]

  static func table(_ text: String, in file: ResourceFile) throws(InputError) -> StringTable {
    let catalog: StringCatalog = try JSONFile.decode(text, in: file)
    let source = LanguageTag(catalog.sourceLanguage).description
    var messages: [String: [String: Message]] = [catalog.sourceLanguage: [:]]
    var untranslatedKeys: Set<String> = []
    for (key, entry) in catalog.strings {
      messages[catalog.sourceLanguage]?[key] = .text(key)
      if entry.shouldTranslate == false { untranslatedKeys.insert(key) }
      for (language, node) in entry.localizations ?? [:] {
        if let message = node.message() { messages[language, default: [:]][key] = message }
      }
    }
    let normalized = messages.sorted { $0.key < $1.key }.map { (LanguageTag($0.key).description, $0.value) }
    return StringTable(
      messages: Dictionary(normalized) { first, _ in first }, sourceLanguage: source, untranslatedKeys: untranslatedKeys
    )
  }

  private struct Entry: Decodable {
    let shouldTranslate: Bool?
    let localizations: [String: Node]?
  }

  private struct Unit: Decodable {
    let state: String?
    let value: String
  }

  /// A localization, one of its variations or one of its substitutions.
  private struct Node: Decodable {
    let stringUnit: Unit?
    let variations: [String: [String: Node]]?
    let substitutions: [String: Node]?
    let argNum: Int?
    let formatSpecifier: String?

    /// Inside a substitution, `%arg` stands for `specifier`.
    func message(specifier: String? = nil, inherited: [String: Message.Variable] = [:]) -> Message? {
      let own = (substitutions ?? [:]).compactMapValues { node in
        node.message(specifier: "%" + (node.formatSpecifier ?? "@")).map {
          Message.Variable(argument: node.argNum.map { max($0, 1) - 1 }, message: $0)
        }
      }
      let variables = inherited.merging(own) { $1 }
      func forms(_ kind: String) -> [String: Message]? {
        let forms = variations?[kind]?.compactMapValues { $0.message(specifier: specifier, inherited: variables) }
        return forms?.isEmpty == false ? forms : nil
      }
      if let varied = forms("device").map(Message.device) ?? forms("plural").map(Message.plural) { return varied }
      guard let unit = stringUnit, !(unit.value.isEmpty && unit.state == "new") else { return nil }
      return .text(specifier.map { unit.value.replacing("%arg", with: $0) } ?? unit.value, variables: variables)
    }
  }
}
