import Foundation
import SnapFiles
import SnapModel

/// A face from a team's own files, with the names that find it.
struct TeamFace: Sendable {
  let face: FontFace
  let postScriptName: String
  let familyName: String
  let weight: FontWeight
  let isItalic: Bool
  let faceKeys: [String]
  let familyKeys: [String]

  private init(_ face: FontFace) {
    self.face = face
    postScriptName = face.postScriptName ?? face.fingerprint.name
    familyName = face.familyNames.first ?? postScriptName
    weight = face.weight
    isItalic = face.isItalic
    faceKeys = [postScriptName, face.fullName].compactMap { $0.map(FontName.key) }
    familyKeys = face.familyNames.map(FontName.key)
  }

  /// The faces of a file, or of every font file under a folder in the order of their paths.
  static func load(from url: URL) throws(InputError) -> [TeamFace] {
    var isFolder: ObjCBool = false
    guard FileManager.default.fileExists(atPath: url.path, isDirectory: &isFolder) else {
      throw InputError("no such font file or folder", at: SourceLocation(file: url.path))
    }
    guard isFolder.boolValue else { return try load(file: url.path) }
    let entries = Folder(path: url.path, label: url.path).files()
    var faces: [TeamFace] = []
    for entry in entries.sorted() {
      let file = url.appendingPathComponent(entry)
      let isFont = ["ttf", "otf", "ttc", "otc"].contains(file.pathExtension.lowercased())
      if isFont, !file.lastPathComponent.hasPrefix(".") { faces += try load(file: file.path) }
    }
    guard !faces.isEmpty else {
      throw InputError("the folder holds no .ttf, .otf or .ttc font", at: SourceLocation(file: url.path))
    }
    return faces
  }

  private static func load(file path: String) throws(InputError) -> [TeamFace] {
    let file = try FontFile(path: path)
    var faces: [FontFace] = []
    for index in 0..<file.faceCount {
      let face = FontFace(file: file, index: index)
      guard face.isUsable else {
        throw InputError("the font has no usable characters, metrics or glyphs", at: SourceLocation(file: path))
      }
      faces += [face] + (0..<face.instanceCount).map { FontFace(file: file, index: index, instance: $0) }
    }
    return faces.map(TeamFace.init)
  }
}

extension [TeamFace] {
  /// The slant counts before the weight. Ties go to the first.
  func nearest(to weight: FontWeight, italic: Bool) -> TeamFace? {
    func distance(_ face: TeamFace) -> Int {
      (face.isItalic == italic ? 0 : 10) + abs(face.weight.rawValue - weight.rawValue)
    }
    return self.min { distance($0) < distance($1) }
  }

  func face(for spec: FontSpec) -> TeamFace? {
    guard let key = spec.name.map(FontName.key) else { return nil }
    guard let named = first(where: { $0.faceKeys.contains(key) }) else {
      return filter { $0.familyKeys.contains(key) }.nearest(to: spec.weight ?? .regular, italic: spec.isItalic ?? false)
    }
    let family = [named] + filter { $0.familyName == named.familyName }
    return family.nearest(to: spec.weight ?? named.weight, italic: spec.isItalic ?? named.isItalic)
  }
}
