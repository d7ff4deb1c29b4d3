import SnapModel

/// Finds the face for each character: the font's own, then a team's, then the fixed fallback list.
struct FaceChooser {
  let typesetter: Typesetter
  /// System files that could not be opened.
  private(set) var problems: [InputError] = []
  private var fallbacks: [Key: FaceSetting?] = [:]

  private struct Key: Hashable {
    let scalar: Unicode.Scalar
    let font: ObjectIdentifier
  }

  init(typesetter: Typesetter) {
    self.typesetter = typesetter
  }

  /// Nil when no face has the character. `next` can ask for an emoji's text or colour form.
  mutating func setting(for scalar: Unicode.Scalar, before next: Unicode.Scalar?, in font: Font) -> FaceSetting? {
    if Self.isColorEmoji(scalar, before: next), let face = open(.emoji), face.has(scalar) {
      return .emoji(face, size: font.spec.size)
    }
    if let own = font.setting, own.face.has(scalar), !(own.isSystemStandIn && Self.isPrivateUse(scalar)) { return own }
    let key = Key(scalar: scalar, font: ObjectIdentifier(font))
    let found = fallbacks[key] ?? fallback(for: scalar, in: font)
    fallbacks[key] = found
    return found
  }

  private mutating func fallback(for scalar: Unicode.Scalar, in font: Font) -> FaceSetting? {
    let size = font.spec.size
    let teamFaces = typesetter.fonts.teamFaces.filter { $0.face.has(scalar) }
    if let own = teamFaces.nearest(to: font.weight, italic: font.isItalic) {
      return FaceSetting(face: own.face, size: size)
    }
    // Inter keeps alternates there, which are nobody's icons.
    if Self.isPrivateUse(scalar) { return nil }
    let region = CJKRegion(locale: typesetter.locale)
    for entry in FallbackList.faces(for: scalar, weight: font.weight, italic: font.isItalic, region: region) {
      guard let face = open(entry), face.has(scalar) else { continue }
      return entry == .emoji ? .emoji(face, size: size) : FaceSetting(face: face, size: size)
    }
    return nil
  }

  private mutating func open(_ entry: SystemFace) -> FontFace? {
    do {
      return try entry.open()
    } catch {
      if !problems.contains(error) { problems.append(error) }
      return nil
    }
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
