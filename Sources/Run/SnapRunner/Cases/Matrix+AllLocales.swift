import SnapLocale
import SnapModel
import SnapResources
import SnapStore

extension Matrix {
  /// Replaces the locale `all` by every language that has a strings file.
  func expandingAllLocales(from resources: ResourceLibrary) throws(InputError) -> Matrix {
    guard let locales = self[.locale], locales.contains("all") else { return self }
    let found = try resources.languages().compactMap(LocaleTag.canonical)
    var expanded = self
    expanded.set(.locale, to: locales.flatMap { $0 == "all" ? found : [$0] })
    return expanded
  }
}
