import Foundation
import SnapModel
import Synchronization

/// The asset catalogs, loose images and translations under a set of folders.
///
/// The folders are searched once, at the first look-up, and each file is parsed once. Where several files fit a
/// look-up, the nearest to a preferred folder wins, and then the first in the order of the roots and of names.
package final class ResourceLibrary: Sendable {
  package static let empty: ResourceLibrary = ResourceLibrary(roots: [], base: URL(fileURLWithPath: "/"))

  let store: ResourceStore
  /// Each preferred folder's path components.
  private let preferredFolders: [[Substring]]
  let imageSets: Memo<String, ImageSet?> = Memo()
  let colorSets: Memo<String, ColorSet?> = Memo()
  let searchOrders: Memo<TableRequest, TableSearchOrder> = Memo()
  let foundDevelopmentLanguage: Mutex<String?> = Mutex(nil)
  private let variants: Memo<[String], ResourceLibrary> = Memo()

  /// - Parameters:
  ///   - roots: Folders or single files.
  ///   - base: The project root, which paths in errors are relative to.
  ///   - isExcluded: Asked of each file and folder below the roots, by its path from `base`. Hidden ones never count.
  package convenience init(
    roots: [URL], base: URL, excluding isExcluded: @escaping @Sendable (String) -> Bool = { _ in false }
  ) {
    self.init(store: ResourceStore(FileSearch(roots: roots, base: base, isExcluded: isExcluded)), preferredFolders: [])
  }

  private init(store: ResourceStore, preferredFolders: [[Substring]]) {
    self.store = store
    self.preferredFolders = preferredFolders
  }

  /// The same files, with those nearest to `folders` first: a module's roots, or the folder of a storyboard.
  package func preferring(_ folders: [URL]) -> ResourceLibrary {
    preferring(paths: folders.map(\.standardizedFileURL.path))
  }

  /// The quicker form, for absolute paths of files or folders.
  package func preferring(paths: [String]) -> ResourceLibrary {
    variants.value(for: paths) {
      ResourceLibrary(store: store, preferredFolders: paths.map { $0.split(separator: "/") })
    }
  }

  /// The file with this name, such as `Cell.xib` or `Icons.bundle/star.png`. One in an `.lproj` folder is chosen
  /// by `locale`.
  package func file(named name: String, locale: String = "en") -> ResourceFile? {
    let nearest = nearest(files(named: name), path: \.path)
    let plain = nearest.count == 1 ? nearest.first : nearest.first { $0.language == nil }
    let file = plain ?? localized(nearest, for: locale, language: \.language).first
    // Whoever asks goes on to read it.
    file.map(store.noteRead)
    return file
  }

  /// Every file outside asset catalogs with one of these lower-case extensions, sorted by path.
  package func files(withExtensions extensions: Set<String>) -> [ResourceFile] {
    store.index.files.values.joined().filter { extensions.contains($0.pathExtension) }.sorted { $0.path < $1.path }
  }

  /// The file that stands for a remote URL: the one whose path ends with the whole URL less its scheme, else the one
  /// named as its last component, else one with that name and any extension.
  package func file(standingFor url: URL) -> ResourceFile? {
    let whole = url.absoluteString.split(separator: "://", maxSplits: 1).last.map(String.init) ?? ""
    if let match = file(named: whole) ?? file(named: url.lastPathComponent) { return match }
    let stem = url.deletingPathExtension().lastPathComponent
    let file = nearest(store.files(for: ResourceQuery(.stem, stem)), path: \.path).first
    file.map(store.noteRead)
    return file
  }

  func files(named name: String) -> [ResourceFile] {
    let lastComponent = name.split(separator: "/").last.map(String.init) ?? name
    return store.files(for: ResourceQuery(.file, lastComponent)).filter { $0.path.hasSuffix("/" + name) }
  }

  /// The candidates, those nearest to a preferred folder first.
  func ranked<Candidate>(_ candidates: [Candidate], path: (Candidate) -> String) -> [Candidate] {
    guard !preferredFolders.isEmpty, candidates.count > 1 else { return candidates }
    return candidates.map { (closeness(of: path($0)), $0) }.sorted { $0.0 > $1.0 }.map(\.1)
  }

  /// The candidates that tie for nearest to a preferred folder.
  func nearest<Candidate>(_ candidates: [Candidate], path: (Candidate) -> String) -> [Candidate] {
    let scores = candidates.map { closeness(of: path($0)) }
    let best = scores.max()
    return zip(scores, candidates).filter { $0.0 == best }.map(\.1)
  }

  /// The candidates in the language that suits `locale` best, or all of them if none suits.
  func localized<Candidate>(_ candidates: [Candidate], for locale: String, language: (Candidate) -> String?)
    -> [Candidate]
  {
    let available = candidates.compactMap(language)
    guard !available.isEmpty else { return candidates }
    let order = LanguageTag(locale).matches(among: available) + [LanguageTag.base, developmentLanguage]
    guard let best = order.first(where: available.contains) else { return candidates }
    return candidates.filter { language($0) == best }
  }

  private func closeness(of path: String) -> Int {
    let components = path.split(separator: "/")
    let scores = preferredFolders.map { folder in
      // A storyboard in Base.lproj is no nearer to its own folder than to the translations beside it.
      zip(components, folder).prefix { $0 == $1 && !$0.hasSuffix(".lproj") }.count
    }
    return scores.max() ?? 0
  }
}
