import SnapModel

/// A selector made of element names, classes and ids, joined by spaces and `>`.
struct CSSSelector {
  /// The conditions on one element.
  private struct Step {
    var name: Substring?
    var ids: [Substring] = []
    var classes: [Substring] = []
    /// Whether the step before has to match the parent, and not just an ancestor.
    var isChild: Bool = false

    func matches(_ element: SVGElement) -> Bool {
      classes.allSatisfy(element.classes.contains) && ids.allSatisfy { element["id"]?[...] == $0 }
        && name.map { $0 == element.name } ?? true
    }
  }

  private var steps: [Step] = []
  private(set) var specificity: Int = 0

  /// Nil for any other kind.
  init?(_ text: Substring) {
    func isPartOfName(_ character: Character) -> Bool {
      character.isLetter || character.isNumber || "-_".contains(character)
    }
    var (rest, isChild) = (text.drop(while: \.isWhitespace), false)
    while !rest.isEmpty {
      var step = Step(isChild: isChild)
      let start = rest.startIndex
      while let first = rest.first, isPartOfName(first) || ".#*".contains(first) {
        let name = rest.dropFirst(isPartOfName(first) ? 0 : 1).prefix(while: isPartOfName)
        rest = rest[name.endIndex...]
        if first == "#" {
          step.ids.append(name)
        } else if first == "." {
          step.classes.append(name)
        } else if first != "*" {
          step.name = name
        }
      }
      guard rest.startIndex > start, steps.count < Limit.nesting.maximum else { return nil }
      steps.append(step)
      specificity += step.ids.count << 20 + step.classes.count << 10 + (step.name == nil ? 0 : 1)
      rest = rest.drop(while: \.isWhitespace)
      isChild = rest.first == ">"
      rest = rest.dropFirst(isChild ? 1 : 0).drop(while: \.isWhitespace)
    }
    if steps.isEmpty { return nil }
  }

  /// The class, if the selector is nothing more.
  var loneClass: Substring? { specificity == 1 << 10 && steps.count == 1 ? steps[0].classes.first : nil }

  func matches(_ element: SVGElement, _ reading: Reading) throws -> Bool {
    try matches(element, step: steps.count - 1, reading)
  }

  private func matches(_ element: SVGElement, step index: Int, _ reading: Reading) throws -> Bool {
    let step = steps[index]
    try reading.spend(steps: 10 + step.ids.count + step.classes.count * element.classes.count)
    guard step.matches(element) else { return false }
    guard index > 0 else { return true }
    var ancestor = element.parent
    while let candidate = ancestor {
      if try matches(candidate, step: index - 1, reading) { return true }
      ancestor = step.isChild ? nil : candidate.parent
    }
    return false
  }
}
