import Foundation
import SnapModel
import SnapYAML
import UIKit

/// Expands and checks one case.
@MainActor final class Planner {
  let caseName: String
  let shared: SharedInputs
  /// The absolute paths of the files read.
  private(set) var inputs: [String]
  private let file: InputFile
  private(set) var nodeCount: Int = 0
  private var viewCount: Int = 0
  private var ancestors: [ViewPlan] = []
  /// Read last, since a constraint may name a view that comes after it.
  private var listedConstraints: [(owner: ViewPlan, superview: ViewPlan?, text: Input)] = []

  init(caseName: String, file: InputFile, shared: SharedInputs) {
    self.caseName = caseName
    self.file = file
    self.shared = shared
    inputs = [file.url.path]
  }

  func countNodes(_ count: Int, at location: SourceLocation) throws {
    nodeCount += count
    try Limit.nodes.check(nodeCount, at: location)
  }

  /// Counting long text as many nodes stops a file from multiplying one huge value.
  func count(_ text: String, at location: SourceLocation) throws {
    let bytesPerNode = 64
    try countNodes(1 + text.utf8.count / bytesPerNode, at: location)
  }

  func noteInput(_ file: InputFile) {
    let path = file.url.path
    if !inputs.contains(path) { inputs.append(path) }
  }

  func plan(_ caseFile: YAMLMapping, models: [YAMLMapping]) throws -> CasePlan {
    let scope = Scope(planner: self, file: file, models: models)
    let node = try caseFile.required("view")
    guard let view = try Input(node, in: scope).present() else {
      throw node.error("the case '\(caseName)' has no view")
    }
    let root = try planView(view)
    let controller = try caseFile["controller"].flatMap { try Input($0, in: scope).present() }.map {
      try ControllerPlan($0)
    }
    let constraints = try listedConstraints.flatMap { listed in
      let plans = try ConstraintResolver(listed.text, owner: listed.owner, superview: listed.superview, root: root)
        .plans()
      try countNodes(plans.count, at: listed.text.location)
      return plans
    }
    return CasePlan(root: root, controller: controller, constraints: constraints, viewCount: viewCount)
  }

  /// `defaultType` is for places that imply one, such as a table's rows.
  func planView(_ input: Input, defaultType: ViewType = .view) throws -> ViewPlan {
    try Limit.nesting.check(ancestors.count + 1, at: input.location)
    try Limit.views.check(viewCount + 1, at: input.location)
    let plan = ViewPlan(index: viewCount, location: input.location)
    let superview = ancestors.last
    viewCount += 1
    ancestors.append(plan)
    defer { ancestors.removeLast() }

    var fields = try fieldsWithIncludes(of: input)
    for id in try fields.take("id") {
      let name = try id.node.string()
      guard !ConstraintSyntax.reservedNames.contains(name) else {
        throw id.node.error("'\(name)' has its own meaning in constraints, so it cannot be an id")
      }
      try id.scope.ids.add(plan, as: name, at: id.location)
      plan.id = name
    }
    let (subviews, constraints) = (try fields.take("subviews"), try fields.take("constraints"))
    plan.hasFrame = try fields.input("frame") != nil
    if let file = try fields.take("file").last {
      plan.make = try InterfaceViewPlan(file: file, fields: fields).make
    } else {
      plan.type = try fields.take("type").last.map { try ViewType.named($0.node) } ?? defaultType
      try checkNestedTextFields(at: plan)
      plan.make = try plan.type.read(fields)
    }
    plan.subviews = try subviews.flatMap { try $0.items() }.map { try planView($0) }
    listedConstraints += try constraints.flatMap { try $0.items() }.map { (plan, superview, $0) }
    return plan
  }

  /// A field measures its side views twice, so each field inside another doubles the work.
  private func checkNestedTextFields(at plan: ViewPlan) throws {
    let most = 5
    guard plan.type === ViewType.textField, ancestors.count(where: { $0.type === plan.type }) > most else { return }
    throw InputError("over the limit of \(most) text fields inside one another", at: plan.location)
  }

  /// The included view's keys come first, so that those beside `include` replace them.
  private func fieldsWithIncludes(of input: Input) throws -> Fields {
    var fields = try input.fields()
    guard let include = try fields.take("include").last else { return fields }
    let path = include.scope.file.resolving(try include.node.string())
    let chain = sequence(first: include.scope) { $0.parent }.map(\.file.name).reversed()
    // A view may include itself for the items of a list, as a tree does; then the model ends the recursion.
    if chain.count > Limit.nesting.maximum || ancestors.count >= Limit.nesting.maximum - 1 {
      guard chain.contains(path.name) else { throw Limit.nesting.error(at: include.location) }
      var seen: Set<String> = []
      let cycle = chain.drop { $0 != path.name }.filter { seen.insert($0).inserted } + [path.name]
      throw include.node.error("the includes form a cycle: \(cycle.joined(separator: " > "))")
    }
    let models = try fields.take("with").map { try $0.expandedThroughout().mapping() }
    noteInput(path)
    let included: YAMLNode
    do {
      included = try shared.view(in: path)
    } catch let error as InputError where error.location?.line == nil {
      throw include.node.error("\(path.name): \(error.message)")
    }
    let scope = include.scope.child(models: models, file: path)
    guard let view = try Input(included, in: scope).present() else {
      throw included.error("an included file must give a view; put 'if' beside 'include'")
    }
    fields.entries = try fieldsWithIncludes(of: view).entries + fields.entries
    return fields
  }
}
