// What a run's pictures depended on, which tells later whether they still hold.
extension ResourceLibrary {
  /// The files that look-ups have read so far, sorted by path.
  package var filesRead: [ResourceFile] {
    store.filesRead
  }

  /// For a file that is read, or looked for, by its path and not through this library.
  package func noteInput(at path: String) {
    store.noteRead(ResourceFile(path: path, name: path))
  }

  /// Each search so far, with the names of the files that it found.
  package var searches: [String: [String]] {
    Dictionary(uniqueKeysWithValues: store.queries.map { ($0.stored, store.index.answer(to: $0).map(\.name)) })
  }

  /// The name of a file that one of an earlier run's `searches` would now find or no longer find.
  package func firstChange(since searches: [String: [String]]) -> String? {
    let changed = searches.flatMap { text, found in
      let now = ResourceQuery(stored: text).map { store.index.answer(to: $0).map(\.name) } ?? found
      return Set(now).symmetricDifference(found)
    }
    return changed.min()
  }

  /// The strings files, the storyboards and XIBs, and the files of every asset set.
  package var appFiles: [ResourceFile] {
    let index = store.index
    let assets = index.assets.values.joined().flatMap(\.files)
    return index.tables.values.joined() + files(withExtensions: ["storyboard", "xib"]) + assets
  }
}
