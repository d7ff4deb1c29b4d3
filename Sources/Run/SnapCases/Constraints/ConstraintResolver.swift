import SnapModel
import SnapYAML
import UIKit

/// Finds the views and attributes that a constraint's text names, and refuses what UIKit would.
@MainActor struct ConstraintResolver {
  private typealias Attribute = NSLayoutConstraint.Attribute

  private static let attributes: [String: [Attribute]] = [
    "top": [.top], "bottom": [.bottom], "leading": [.leading], "trailing": [.trailing], "left": [.left],
    "right": [.right], "centerX": [.centerX], "centerY": [.centerY], "width": [.width], "height": [.height],
    "firstBaseline": [.firstBaseline], "lastBaseline": [.lastBaseline],
    "edges": [.top, .leading, .bottom, .trailing], "horizontalEdges": [.leading, .trailing],
    "verticalEdges": [.top, .bottom], "size": [.width, .height], "center": [.centerX, .centerY],
  ]

  /// The sets within which any two attributes can be related.
  private static let families: [[Attribute]] = [
    [.width, .height], [.top, .bottom, .centerY, .firstBaseline, .lastBaseline], [.leading, .trailing, .centerX],
    [.left, .right, .centerX],
  ]

  private let input: Input
  private let syntax: ConstraintSyntax
  private let owner: ViewPlan
  private let superview: ViewPlan?
  private let root: ViewPlan

  init(_ input: Input, owner: ViewPlan, superview: ViewPlan?, root: ViewPlan) throws {
    self.input = input
    syntax = try input.scope.planner.shared.constraint(input.node)
    self.owner = owner
    self.superview = superview
    self.root = root
  }

  func plans() throws -> [ConstraintPlan] {
    let attributes = try attributePairs()
    return try itemPairs().flatMap { first, second in
      attributes.map { firstAttribute, secondAttribute in
        let isFarEdge = syntax.inset != nil && [.bottom, .trailing, .right].contains(firstAttribute)
        return ConstraintPlan(
          first: first, firstAttribute: firstAttribute, relation: isFarEdge ? reversedRelation : syntax.relation,
          second: second, secondAttribute: secondAttribute, multiplier: syntax.multiplier,
          constant: syntax.constant + (syntax.inset ?? 0) * (isFarEdge ? -1 : 1),
          priority: UILayoutPriority(rawValue: syntax.priority), location: input.location)
      }
    }
  }

  private var reversedRelation: NSLayoutConstraint.Relation {
    syntax.relation == .equal ? .equal : syntax.relation == .lessThanOrEqual ? .greaterThanOrEqual : .lessThanOrEqual
  }

  private func attributePairs() throws -> [(Attribute, Attribute)] {
    let firsts = try attributes(of: syntax.first)
    if syntax.inset != nil, !Set(firsts).isDisjoint(with: [.width, .height, .centerX, .centerY]) {
      throw input.node.error("'inset' applies to edges only")
    }
    guard let second = syntax.second else {
      guard firsts.allSatisfy(Self.families[0].contains) else {
        throw input.node.error(
          "'\(syntax.first.attribute)' cannot equal a number; relate it to another view, such as 'superview.\(syntax.first.attribute)'"
        )
      }
      return firsts.map { ($0, .notAnAttribute) }
    }
    let seconds = try attributes(of: second)
    let pairs = Array(zip(firsts, seconds))
    let areRelated = pairs.allSatisfy { pair in Self.families.contains { $0.contains(pair.0) && $0.contains(pair.1) } }
    guard areRelated, firsts.count == seconds.count else {
      throw input.node.error("'\(syntax.first.attribute)' cannot be related to '\(second.attribute)'")
    }
    return pairs
  }

  private func attributes(of term: ConstraintSyntax.Term) throws -> [Attribute] {
    if let attributes = Self.attributes[term.attribute] { return attributes }
    throw InputError.unknown("attribute", term.attribute, among: Self.attributes.keys, at: input.location)
  }

  /// A repeated view takes the constraint once for each copy.
  private func itemPairs() throws -> [(ConstraintPlan.Item, ConstraintPlan.Item?)] {
    let firsts = try items(at: syntax.first.path)
    guard let seconds = try syntax.second.map({ try items(at: $0.path) }) else { return firsts.map { ($0, nil) } }
    if firsts.count <= 1 || seconds.count <= 1 { return firsts.flatMap { first in seconds.map { (first, $0) } } }
    guard firsts.count == seconds.count else {
      throw input.node.error("the two ids stand for \(firsts.count) and \(seconds.count) views, which cannot be paired")
    }
    return zip(firsts, seconds).map { ($0, $1) }
  }

  private func items(at path: [String]) throws -> [ConstraintPlan.Item] {
    let lastAsGuide = path.last.flatMap(ConstraintPlan.Guide.init)
    if path.count == 1, let guide = lastAsGuide, !guide.needsScrollView {
      return [ConstraintPlan.Item(view: root, guide: guide, isContainer: true)]
    }
    let guide = path.count > 1 ? lastAsGuide : nil
    let items: [ConstraintPlan.Item]
    do {
      items = try views(named: path.dropLast(guide == nil ? 0 : 1).joined(separator: "."), guide: guide)
    } catch  where path.count == 2 && guide == nil {
      throw InputError.unknown(
        "guide", path[1], among: ConstraintPlan.Guide.allCases.map(\.rawValue), at: input.location)
    }
    if let guide, guide.needsScrollView, !items.allSatisfy({ $0.view.type.isKind(of: .scrollView) }) {
      throw input.node.error("only a scroll view has a '\(guide.rawValue)' guide")
    }
    return items
  }

  private func views(named name: String, guide: ConstraintPlan.Guide?) throws -> [ConstraintPlan.Item] {
    switch name {
    case "self":
      return [ConstraintPlan.Item(view: owner, guide: guide, isContainer: owner.type.isCell)]
    case "superview":
      guard let superview else { throw input.node.error("the root view has no superview") }
      return [ConstraintPlan.Item(view: superview, guide: guide, isContainer: true)]
    default:
      return try input.scope.ids.views(named: name, at: input.location).map {
        ConstraintPlan.Item(view: $0, guide: guide)
      }
    }
  }
}
