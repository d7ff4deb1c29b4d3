/// A coder that sets up the object that is being made from it, as when a nib is loaded.
@MainActor package protocol ObjectDecoder {
  func configure(_ object: UIResponder)
}
