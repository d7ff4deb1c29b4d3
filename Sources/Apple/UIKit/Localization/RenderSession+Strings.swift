import SnapModel
import SnapResources

extension RenderSession {
  /// The text of a key that the app's strings should have, in the snapshot's language.
  package func localized(
    _ key: String, table: String? = nil, default value: String? = nil, arguments: [FormatArgument] = [],
    at location: SourceLocation? = nil
  ) -> String {
    text(of: key, table: table, default: value, in: resources, needsEntry: value == nil, at: location).string(
      with: arguments)
  }

  /// Without `needsEntry`, a key may itself be the development language's text.
  func text(
    of key: String, table: String?, default value: String?, in library: ResourceLibrary, needsEntry: Bool,
    language: String? = nil, at location: SourceLocation? = nil
  ) -> LocalizedText {
    var environment = environment
    environment.locale = language ?? environment.locale
    do {
      let translation = try library.translation(of: key, table: table, default: value, in: environment)
      if translation.isMissing || (needsEntry && !translation.isFound) {
        let place = table.map { " in table '\($0)'" } ?? ""
        let message =
          "'\(key)' has no \(environment.locale) translation\(place), and shows '\(translation.text.string())'; "
          + library.whereTranslationWasSought(table: table, in: environment)
        report(Diagnostic(.missingTranslation, message, at: location))
      }
      for omission in translation.omissions { report(omission) }
      if translation.isFound { note(string: translation.text.format, key: key, table: table) }
      return translation.text
    } catch {
      fail(error)
      return LocalizedText(value ?? key, locale: environment.locale)
    }
  }
}
