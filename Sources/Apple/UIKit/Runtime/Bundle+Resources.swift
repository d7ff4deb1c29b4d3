import SnapResources

extension Bundle {
  private static let foldersKey: UInt = UInt(bitPattern: ObjectIdentifier(Bundle.self))

  /// The bundle of an adapted module, whose resources win over others of the same name.
  public convenience init(_resources folders: [String]) {
    self.init(for: UIResponder.self)
    Associations.made(for: self)[Self.foldersKey] = folders
  }

  fileprivate var folders: [String] { Associations.existing(for: self)?[Self.foldersKey] as? [String] ?? [] }
}

extension RenderSession {
  func resources(in bundle: Bundle?) -> ResourceLibrary {
    guard let folders = bundle?.folders, !folders.isEmpty else { return resources }
    return resources.preferring(paths: folders)
  }
}
