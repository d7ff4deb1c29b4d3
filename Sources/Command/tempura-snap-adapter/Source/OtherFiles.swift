import SwiftSyntax

/// What the whole app declares, for a rewrite that works inside one file's bodies.
///
/// Each question names the code that it is for. That body is then not plain, since the answer may change.
struct OtherFiles {
  private let file: SourceFile
  private let index: TypeIndex
  private let optionals: OptionalRequirements

  init(than file: SourceFile, index: TypeIndex, optionals: OptionalRequirements) {
    (self.file, self.index, self.optionals) = (file, index, optionals)
  }

  func types(for node: some SyntaxProtocol) -> TypeIndex {
    file.noteQuestion(about: node)
    return index
  }

  func optionals(for node: some SyntaxProtocol) -> OptionalRequirements {
    file.noteQuestion(about: node)
    return optionals
  }
}
