import SnapModel
import SnapText

private var figures: SystemLook.TextField { SystemLook.current.textField }

/// Draws a text field's border, text, clear button and caret.
@MainActor struct TextFieldPainter {
  let field: UITextField

  /// The text or, without any, the placeholder.
  func placedText(forBounds bounds: CGRect) -> PlacedText {
    guard field.hasText || field.hint.isEmpty else {
      return place(field.hint, in: field.placeholderRect(forBounds: bounds))
    }
    return place(field.content, in: textRect(forBounds: bounds))
  }

  var caret: CGRect { place(field.content, in: textRect(forBounds: field.bounds)).caret }

  private func textRect(forBounds bounds: CGRect) -> CGRect {
    field.isEditing ? field.editingRect(forBounds: bounds) : field.textRect(forBounds: bounds)
  }

  private func place(_ content: TextContent, in rect: CGRect) -> PlacedText {
    let area = Rect(rect)
    var box = TextBox(width: area.width, maximumLines: 1)
    // While it is edited, a field scrolls to the end of its text.
    box.lastLineMode = field.isEditing && content === field.content ? .truncateHead : .truncateTail
    let shrinks = field.adjustsFontSizeToFitWidth && content === field.content
    let layout = content.layout(
      in: box, minimumScale: shrinks ? (field.minimumFontSize / content.font.pointSize).textLength : 1)
    let share: Double =
      field.contentVerticalAlignment == .center ? 0.5 : field.contentVerticalAlignment == .bottom ? 1 : 0
    return PlacedText(
      content, layout: layout, in: area, verticalShare: share, scale: field.pixelScale,
      isNaturallyRight: field.isRightToLeft)
  }

  func paint(into items: inout [DisplayItem]) {
    paintBorder(in: Rect(field.borderRect(forBounds: field.bounds)), into: &items)
    let placed = placedText(forBounds: field.bounds)
    if !placed.content.isEmpty {
      let paints = placed.content.paints(traits: field.traits, resolve: field.resolve)
      placed.draw(for: field, paints: paints, within: Rect(field.bounds), into: &items)
    }
    if field.showsClearButton {
      paintClearButton(in: Rect(field.clearButtonRect(forBounds: field.bounds)), into: &items)
    }
    if field.isEditing { items.append(field.caretItem(field.caretRect(for: field.endOfDocument))) }
  }

  private func paintBorder(in rect: Rect, into items: inout [DisplayItem]) {
    let square = RoundedRect(rect, radius: 0)
    let image = field.isEnabled ? field.background : field.disabledBackground ?? field.background
    if let image, field.borderStyle != .roundedRect {
      image.paint(in: rect, traits: field.traits, tint: field.resolve(field.tintColor), into: &items)
      return
    }
    switch field.borderStyle {
    case .none:
      break
    case .line:
      items.append(.border(square, width: 1, field.resolve(.label)))
    case .bezel:
      items.append(.border(square, width: 1, figures.bezelColor))
      let shade = Rect(x: rect.x + 1, y: rect.y + 1, width: max(rect.width - 2, 0), height: 1)
      items.append(.fill(.rect(shade), .color(figures.bezelShade)))
    case .roundedRect:
      let outline = RoundedRect(rect, radius: figures.roundedRadius.native)
      if field.backgroundColor == nil {
        items.append(.fill(.roundedRect(outline), .color(field.resolve(figures.roundedFill))))
      }
      items.append(
        .border(
          outline, width: field.pixelScale > 2 ? 2 / field.pixelScale.native : 0.5, field.resolve(figures.roundedBorder)
        ))
    }
  }

  private func paintClearButton(in rect: Rect, into items: inout [DisplayItem]) {
    let (radius, arm) = (figures.clearDiscRadius, figures.clearCrossArm)
    let disc = Rect(x: rect.midX - radius, y: rect.midY - radius, width: 2 * radius, height: 2 * radius)
    let cross = [arm, -arm].flatMap { rise -> [Path.Element] in
      [.move(Point(x: rect.midX - arm, y: rect.midY - rise)), .line(Point(x: rect.midX + arm, y: rect.midY + rise))]
    }
    items.append(.fill(.roundedRect(RoundedRect(disc, radius: radius)), .color(field.resolve(.systemGray3))))
    items.append(
      .stroke(
        Path(cross), StrokeStyle(width: figures.clearCrossWidth, cap: .round), .color(field.resolve(.systemBackground)))
    )
  }
}
