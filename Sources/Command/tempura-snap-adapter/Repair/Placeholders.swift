import SnapAdapterJob
import SwiftSyntax

/// A module's stand-ins for the types that its declarations name and that are not here.
struct Placeholders {
  private static let missingTypeErrors: [String] = [
    "cannot_find_type_in_scope", "invalid_member_type", "no_module_type", "availability_decl_unavailable",
    "ambiguous_type_base",
  ]
  private static let classProtocolEndings: [String] = ["Delegate", "DataSource", "Observer", "Providing"]
  private static let protocolEndings: [String] = ["Protocol", "able", "ible", "ing", "ObservableObject"]
  /// The lines of `code` above the first placeholder.
  private static let heading: [String] = ["import SnapAppSupport"]

  private(set) var all: [Placeholder]

  init(_ all: [Placeholder]) {
    self.all = all
  }

  /// One on each line, so that an error says which is at fault.
  var code: String {
    (Self.heading + all.map { $0.isUsable ? Self.declaration(of: $0) : "" }).joined(separator: "\n") + "\n"
  }

  mutating func giveUp(atLines lines: [Int]) {
    for index in lines.map({ $0 - Self.heading.count - 1 }) where all.indices.contains(index) {
      all[index].isUsable = false
    }
  }

  mutating func add(for faults: [Fault]) {
    var added: [String: Placeholder] = [:]
    for fault in faults where fault.body == nil && fault.enclosing(InitializerClauseSyntax.self) == nil {
      guard Self.missingTypeErrors.contains(where: fault.error.identifier.hasPrefix),
        fault.enclosing(AttributeSyntax.self) == nil, let type = fault.token.parent?.as(TypeSyntax.self),
        var wanted = Self.placeholder(for: type), !all.contains(where: { $0.name == wanted.name })
      else { continue }
      if let other = added[wanted.name] {
        if other.kind.rawValue > wanted.kind.rawValue { wanted.kind = other.kind }
        wanted.argumentCount = max(wanted.argumentCount, other.argumentCount)
      }
      added[wanted.name] = wanted
    }
    all += added.values.sorted { $0.name < $1.name }
  }

  private static func placeholder(for type: TypeSyntax) -> Placeholder? {
    let (plain, member) = (type.as(IdentifierTypeSyntax.self), type.as(MemberTypeSyntax.self))
    guard plain != nil || member != nil else { return nil }
    let arguments = plain?.genericArgumentClause ?? member?.genericArgumentClause
    return Placeholder(
      name: type.nameWithoutArguments, kind: kind(of: type),
      argumentCount: arguments?.arguments.count ?? 0)
  }

  /// Syntax alone tells most protocols from classes. For the first name after a class's, its ending must.
  private static func kind(of type: TypeSyntax) -> Placeholder.Kind {
    let name = type.nameWithoutArguments
    let isDelegate = classProtocolEndings.contains(where: name.hasSuffix)
    guard let parent = type.ancestors.first(where: { !$0.is(AttributedTypeSyntax.self) }) else { return .plain }
    let isConstraint = [.someOrAnyType, .compositionTypeElement, .genericParameter, .conformanceRequirement]
      .contains(parent.kind)
    guard parent.is(InheritedTypeSyntax.self) || isConstraint else { return isDelegate ? .classProtocol : .plain }
    guard let owner = parent.parent?.parent?.parent?.as(ClassDeclSyntax.self) else {
      return isDelegate ? .classProtocol : .anyProtocol
    }
    if isDelegate { return .classProtocol }
    let isFirst = owner.inheritanceClause?.inheritedTypes.first?.id == parent.id
    if !isFirst || protocolEndings.contains(where: name.hasSuffix) { return .anyProtocol }
    return .superclass
  }

  private static func declaration(of placeholder: Placeholder) -> String {
    let parts = placeholder.name.split(separator: ".")
    let name = parts.count > 1 ? "_" + parts.joined(separator: "_") : placeholder.name
    let parameters = (0..<placeholder.argumentCount).map { "T\($0)" }.joined(separator: ", ")
    let generics = parameters.isEmpty ? "" : "<\(parameters)>"
    let literal = placeholder.name.swiftLiteral
    let trap =
      "_unbuilt(\(literal), \("cannot find type '\(placeholder.name)' in scope".swiftLiteral), missing: \(literal), \"\", 0)"
    let associated = (0..<placeholder.argumentCount).map { "associatedtype T\($0); " }.joined()
    let code =
      switch placeholder.kind {
      case .plain:
        "public final class \(name)\(generics): NSObject, Codable, Error, @unchecked Sendable { "
          + "private override init() {}; public init(from decoder: any Decoder) { \(trap) } }"
      case .superclass: "open class \(name)\(generics): NSObject { public override init() { \(trap) } }"
      case .classProtocol: "public protocol \(name): AnyObject {}"
      // A trap must do for a body that returns `some` of it.
      case .anyProtocol where parameters.isEmpty: "public protocol \(name) {}; extension Never: \(name) {}"
      case .anyProtocol: "public protocol \(name)\(generics) { \(associated)}"
      }
    guard parts.count > 1, let last = parts.last else { return code }
    return code + "; extension \(parts.dropLast().joined(separator: ".")) { public typealias \(last) = \(name) }"
  }
}
