import SnapModel

/// Finds the face for each character: the font's own, then a team's, then the fixed fallback list.
struct FaceChooser {
  let typesetter: Typesetter
  /// System files that could not be opened.
  private(set) var problems: [InputError] = []
  private lazy var region: CJKRegion = CJKRegion(locale: typesetter.locale)

  struct Request: Hashable {
    let scalar: Unicode.Scalar
    let region: CJKRegion
  }

  /// The problems are kept with the answer, so that every text that needs a missing file reports it.
  struct Fallback {
    var setting: FaceSetting?
    var problems: [InputError] = []
  }

  init(typesetter: Typesetter) {
    self.typesetter = typesetter
  }

  /// Nil when no face has the character. `next` can ask for an emoji's text or colour form.
  mutating func setting(for scalar: Unicode.Scalar, before next: Unicode.Scalar?, in font: Font) -> FaceSetting? {
    if Self.isColorEmoji(scalar, before: next), let face = try? SystemFace.emoji.open(), face.has(scalar) {
      return .emoji(face, size: font.spec.size)
    }
    if let own = font.setting, own.face.has(scalar), !(own.isSystemStandIn && Self.isPrivateUse(scalar)) { return own }
    let request = Request(scalar: scalar, region: region)
    let found = font.fallbacks.value(for: request) { fallback(for: request, in: font) }
    for problem in found.problems where !problems.contains(problem) { problems.append(problem) }
    return found.setting
  }

  private func fallback(for request: Request, in font: Font) -> Fallback {
    let (scalar, size) = (request.scalar, font.spec.size)
    let teamFaces = typesetter.fonts.teamFaces.filter { $0.face.has(scalar) }
    if let own = teamFaces.nearest(to: font.weight, italic: font.isItalic) {
      return Fallback(setting: FaceSetting(face: own.face, size: size))
    }
    var found = Fallback()
    // Inter keeps alternates there, which are nobody's icons.
    if Self.isPrivateUse(scalar) { return found }
    for entry in FallbackList.faces(for: scalar, weight: font.weight, italic: font.isItalic, region: request.region) {
      do {
        let face = try entry.open()
        guard face.has(scalar) else { continue }
        found.setting = entry == .emoji ? .emoji(face, size: size) : FaceSetting(face: face, size: size)
        break
      } catch {
        found.problems.append(error)
      }
    }
    return found
  }

  private static func isPrivateUse(_ scalar: Unicode.Scalar) -> Bool {
    (0xE000...0xF8FF).contains(scalar.value) || scalar.value >= 0xF0000
  }

  private static func isColorEmoji(_ scalar: Unicode.Scalar, before next: Unicode.Scalar?) -> Bool {
    switch next?.value ?? 0 {
    case 0xFE0E: false
    case 0xFE0F, 0x20E3, 0x1F3FB...0x1F3FF: scalar.properties.isEmoji
    default: scalar.value >= 0x231A && scalar.properties.isEmojiPresentation
    }
  }
}
