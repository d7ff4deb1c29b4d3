import SnapModel
import SnapRunner

enum InterfaceBuilderCases {
  static func load(_ file: SourceFile) -> LoadedCases {
    LoadedCases(errors: [InputError("storyboards are not built yet")])
  }
}
