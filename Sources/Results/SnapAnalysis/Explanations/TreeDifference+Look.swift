import SnapModel
import SnapStore

/// How a view that is in both trees looks different.
extension TreeDifference {
  func lookChange(_ origin: Int, _ index: Int) -> Observation? {
    let (before, after) = (old[origin], new[index])
    var edits = styleEdits(origin, index)
    let shows = before.visibleFrame != nil && after.visibleFrame != nil
    if hasDetails { edits += settingEdits(origin, index) }
    let mayDiffer = !after.paint.fonts.isEmpty || before.paint != after.paint || before.text != after.text
    if shows, mayDiffer, touchesChangedPixels(areas(origin, index)) {
      edits += after.paint.fonts.intersection(context.changedFonts).sorted().map(fontFileEdit)
      if hasDetails { edits += imageEdits(origin, index) + inkEdits(origin, index) + shadowEdits(origin, index) }
      if edits.isEmpty, let edit = drawingEdit(origin, index) { edits = [edit] }
    }
    if edits.isEmpty { return nil }
    // A control that is switched or disabled takes other colours and images.
    if changedStates.contains(new.owner(of: index)) {
      for position in edits.indices {
        guard let cause = edits[position].cause, cause.name == nil, cause.place != "state", cause.place != "value"
        else { continue }
        edits[position].cause = nil
      }
    }
    let hasSameText = before.text?.string == after.text?.string
    let message = edits.map(\.phrase).joined(separator: ", ") + (hasSameText ? reflow(origin, index) : "")
    return observation(.style, message, edits: edits, origin, index)
  }

  // MARK: Style

  private func styleEdits(_ origin: Int, _ index: Int) -> [Edit] {
    let (before, after) = (old[origin], new[index])
    if before.style == after.style, before.flags == after.flags { return [] }
    var edits: [Edit] = []
    @discardableResult func compare(_ kind: CauseKind, _ property: String, _ value: (CapturedView) -> String?) -> Bool {
      let (from, to) = (value(before) ?? "none", value(after) ?? "none")
      if from != to { edits.append(Edit(kind, property: property, from: from, to: to)) }
      return from != to
    }
    func compare(_ property: String, color: (CapturedStyle) -> Color?) {
      let (from, to) = (color(before.style), color(after.style))
      guard Wording.color(from) != Wording.color(to) else { return }
      edits.append(Edit(property: property, from: from, to: to, cause: resources.cause(from: from, to: to)))
    }
    func isConsequence() { edits[edits.count - 1].cause = nil }
    let isResized = Self.isResized(before.frame, after.frame)
    let hasSameText = before.text?.string == after.text?.string

    compare(.property, "state") { $0.flags.contains(.disabled) ? "disabled" : "enabled" }
    compare(.property, "value") { $0.style.value.map(Wording.quoted) }
    compare(.image, "image") { $0.style.image.map(Wording.quoted) }
    let hasOtherFont = compare(.font, "font", \.style.fontName)
    if compare(.font, "font size", { $0.style.fontSize.map(Wording.number) }) {
      let isFitted = after.settings[.shrinks] != nil && (!hasSameText || hasConstraintEdits && isResized)
      if hasOtherFont || isFitted { isConsequence() }
    }
    for position in edits.indices { edits[position].movesViews = isResized }
    compare("text colour", color: \.textColor)
    compare("background", color: \.backgroundColor)
    compare(.property, "alpha") { Wording.number($0.style.alpha) }
    if compare(.property, "corner radius", { Wording.number($0.style.cornerRadius) }), isResized {
      let roundness = [before, after].map { $0.style.cornerRadius / min($0.frame.width, $0.frame.height) }
      if abs(roundness[0] - roundness[1]) < 0.01 { isConsequence() }
    }
    let hasOtherBorder = compare(.property, "border width") { Wording.number($0.style.borderWidth) }
    let count = edits.count
    compare("border colour", color: \.borderColor)
    let gainsOrLosesBorder = before.style.borderColor == nil || after.style.borderColor == nil
    if edits.count > count, hasOtherBorder, gainsOrLosesBorder { isConsequence() }
    return edits
  }

  /// An edit that changed no pixel is never recorded, so one that has had no effect here may be long past.
  private func settingEdits(_ origin: Int, _ index: Int) -> [Edit] {
    let (before, after) = (old[origin], new[index])
    if before.settings == after.settings || after.flags.contains(.systemPart) && new.owner(of: index) != index {
      return []
    }
    let movesViews = isRearranged(within: index)
    let isRepainted = before.paint.shapes != after.paint.shapes
    guard movesViews || isRepainted else { return [] }
    return ViewSetting.allCases.compactMap { setting in
      let (from, to) = (before.settings[setting], after.settings[setting])
      guard from != to, setting.isOnlyLayout ? movesViews : isRepainted else { return nil }
      var edit = Edit(
        .property, property: setting.title, from: from ?? setting.defaultValue, to: to ?? setting.defaultValue)
      edit.movesViews = movesViews
      return edit
    }
  }

  // MARK: Paint

  private func fontFileEdit(_ file: String) -> Edit {
    var edit = Edit("its font's file changed", cause: Cause(.font, named: file))
    edit.movesViews = true
    return edit
  }

  private func imageEdits(_ origin: Int, _ index: Int) -> [Edit] {
    let (before, after) = (old[origin], new[index])
    var gone = before.paint.images.filter { !after.paint.images.contains($0) }
    var edits: [Edit] = []
    for image in after.paint.images where !before.paint.images.contains(image) {
      guard let position = gone.firstIndex(where: { $0.name == image.name }) ?? gone.indices.first else { break }
      let former = gone.remove(at: position)
      if let name = image.name, former.name == name {
        edits.append(Edit("the contents of its image changed", cause: Cause(.image, named: name)))
      } else if former.name != image.name, before.style.image == after.style.image {
        let names = [former, image].map { $0.name.map(Wording.quoted) ?? "one with no name" }
        edits.append(Edit(.image, property: "image", from: names[0], to: names[1]))
      } else if former.name == image.name, !isRearranged(within: index) || after.role == .image && !hasConstraintEdits {
        // Code often draws an image to fit its view, and then a new size explains it.
        var cause = Cause(.image, "", place: "image")
        cause.aliases = ["image \(former.contents) \(image.contents)"]
        edits.append(Edit("the contents of its image changed", cause: cause))
      }
    }
    for position in edits.indices { edits[position].movesViews = Self.isResized(before.frame, after.frame) }
    return edits
  }

  private func inkEdits(_ origin: Int, _ index: Int) -> [Edit] {
    let (before, after) = (old[origin], new[index])
    if before.paint.inks == after.paint.inks { return [] }
    let isControl = new[new.owner(of: index)].role.isControl
    var edits: [Edit] = []
    for use in CapturedPaint.Use.allCases {
      let (from, to) = (before.colors(for: use), after.colors(for: use))
      let property = use == .fill && isControl ? "tint" : use.title
      let gone = from.filter { !to.map(Wording.color).contains(Wording.color($0)) }
      let come = to.filter { !from.map(Wording.color).contains(Wording.color($0)) }
      for (from, to) in zip(gone, come) {
        let cause = resources.cause(from: from, to: to)
        // Other words have other runs of colour, and a placeholder has its own.
        if cause.name == nil, before.text?.string != after.text?.string { continue }
        edits.append(Edit(property: property, from: from, to: to, cause: cause))
      }
    }
    return edits
  }

  private func shadowEdits(_ origin: Int, _ index: Int) -> [Edit] {
    let (before, after) = (old[origin].paint.shadow ?? "none", new[index].paint.shadow ?? "none")
    return before == after ? [] : [Edit(.property, property: "shadow", from: before, to: after)]
  }

  /// For a view whose other shapes nothing accounts for.
  private func drawingEdit(_ origin: Int, _ index: Int) -> Edit? {
    let (before, after) = (old[origin], new[index])
    guard before.text?.string == after.text?.string, !isRearranged(within: new.owner(of: index)) else { return nil }
    if after.hasText, before.text != after.text {
      return Edit("its text is laid out differently", cause: Cause(.drawing, ""))
    }
    // Another renderer may make the same pixels of other shapes.
    guard hasDetails, !context.hasOtherRenderer, !changedStates.contains(new.owner(of: index)) else { return nil }
    // A list draws the lines between its rows, and a scroller only the part of its content that shows.
    guard before.paint.shapes != after.paint.shapes, !(after.scrolls && hasTextEdits) else { return nil }
    var cause = Cause(.drawing, "")
    cause.aliases = ["drawing \(before.paint.shapes ?? "") \(after.paint.shapes ?? "")"]
    return Edit(after.hasText ? "the style of its text changed" : "what it draws changed", cause: cause)
  }
}

extension CapturedView {
  fileprivate func colors(for use: CapturedPaint.Use) -> [Color] {
    paint.inks.filter { $0.use == use }.map(\.color)
  }
}

extension CapturedPaint.Use {
  fileprivate var title: String { self == .tint ? "tint" : "\(rawValue) colour" }
}

extension ViewSetting {
  /// Whether it changes nothing that the view itself paints.
  fileprivate var isOnlyLayout: Bool {
    ![.lines, .shrinks, .textAlignment, .lineBreaks, .contentMode, .clips].contains(self)
  }

  fileprivate var title: String {
    switch self {
    case .axis, .spacing, .alignment, .distribution, .margins: rawValue
    case .lines: "number of lines"
    case .shrinks: "shrinking to fit"
    case .textAlignment: "text alignment"
    case .lineBreaks: "line break mode"
    case .contentMode: "content mode"
    case .clips: "clipping"
    case .horizontalHugging: "horizontal hugging"
    case .verticalHugging: "vertical hugging"
    case .horizontalResistance: "horizontal compression resistance"
    case .verticalResistance: "vertical compression resistance"
    }
  }
}
