import SnapModel
import SnapStore

/// Finds two cases that would share a file, on any disk.
struct NameClaims {
  struct Owner {
    var suite: String
    var caseName: String
    var location: SourceLocation?

    var phrase: String { "'\(caseName)' of '\(suite)'" + (location.map { " (\($0))" } ?? "") }
  }

  private var owners: [String: Owner] = [:]

  /// The earlier owner of `key` and an error that names both, if there is one.
  mutating func claim(_ key: String, for owner: Owner) -> (earlier: Owner, error: InputError)? {
    guard let earlier = owners[key] else {
      owners[key] = owner
      return nil
    }
    let message =
      "the cases \(earlier.phrase) and \(owner.phrase) would share a reference file; "
      + "names must differ by more than letter case or how an accent is encoded"
    return (earlier, InputError(message, at: owner.location))
  }
}
