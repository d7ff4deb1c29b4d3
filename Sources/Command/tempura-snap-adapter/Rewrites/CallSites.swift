import SwiftSyntax

/// Rewrites the expressions that lean on the Objective-C runtime or on the host's locale.
final class CallSites: SyntaxVisitor {
  private static let formatters: Set<String> = [
    "DateFormatter", "NumberFormatter", "DateIntervalFormatter", "Calendar",
  ]
  /// UIKit's initializers that iOS lets a metatype call although they are not `required`.
  private static let inheritedInitializers: Set<[String]> = [
    [], ["frame"], ["nibName", "bundle"], ["style", "reuseIdentifier"], ["reuseIdentifier"],
  ]

  private static let anchors: Set<String> = Set(
    ["top", "bottom", "left", "right", "leading", "trailing", "centerX", "centerY", "width", "height"].map {
      $0 + "Anchor"
    })

  private let file: SourceFile
  private let others: OtherFiles

  init(file: SourceFile, others: OtherFiles) {
    self.file = file
    self.others = others
    super.init(viewMode: .sourceAccurate)
  }

  override func visit(_ node: MacroExpansionExprSyntax) -> SyntaxVisitorContinueKind {
    guard node.macroName.text == "selector" else { return .visitChildren }
    let name = node.arguments.first?.expression.oneLine.split(separator: ".").last ?? ""
    let selector = SelectorExpression.text(for: node, in: file, index: others.types(for: node))
    file.replace(node, with: selector ?? "Selector(\(String(name).swiftLiteral))")
    return .skipChildren
  }

  override func visit(_ node: FunctionCallExprSyntax) -> SyntaxVisitorContinueKind {
    let callee = node.calledExpression
    if let chained = callee.as(OptionalChainingExprSyntax.self),
      let access = chained.expression.as(MemberAccessExprSyntax.self)
    {
      rewriteOptionalCall(node, of: access.declName.baseName, mark: chained.questionMark)
    } else if callee.oneLine == "Timer", node.arguments.isEmpty, node.trailingClosure == nil,
      others.types(for: node)["Timer"]?.declaration == nil
    {
      file.insert("._idle", after: callee)
    } else if ["String", "String.init"].contains(callee.oneLine), let label = node.arguments.first?.label,
      label.text == "format",
      node.arguments.dropFirst().allSatisfy({ [nil, "locale", "arguments"].contains($0.label?.text) })
    {
      file.replace(label, with: "_format")
    } else if let access = callee.as(MemberAccessExprSyntax.self), access.declName.oneLine == "description",
      let base = access.base, base.oneLine.hasPrefix("type(of:"), node.arguments.isEmpty
    {
      file.insert("_Runtime.name(of: ", before: base)
      file.remove(access.period)
      file.remove(access.declName)
      if let opening = node.leftParen { file.remove(opening) }
    } else if node.arguments.allSatisfy({ $0.label?.text == "identifier" }), Self.formatters.contains(callee.oneLine),
      others.types(for: node)[callee.oneLine]?.declaration == nil
    {
      file.insert("._followingSnapshot()", after: node)
    } else if let access = callee.as(MemberAccessExprSyntax.self), access.declName.baseName.text == "init",
      let base = access.base
    {
      rewriteConstruction(node, through: base)
    }
    return .visitChildren
  }

  /// An optional method that is named and not called, as in `delegate?.picker(_:didPick:) != nil`.
  override func visit(_ node: MemberAccessExprSyntax) -> SyntaxVisitorContinueKind {
    let key = node.declName.oneLine
    if node.declName.argumentNames != nil, others.optionals(for: node).isDeclaredByApp(key, hasTrailingClosure: false) {
      file.replace(node.declName, with: OptionalRequirements.referenceName(of: key))
    } else if Self.anchors.contains(key), let base = node.base, isAnyObjectParameter(base) {
      // The usual way to take either a view or a guide.
      file.replace(node, with: "((\(base.oneLine) as? UIView)?.\(key) ?? (\(base.oneLine) as! UILayoutGuide).\(key))")
    }
    return .visitChildren
  }

  private func isAnyObjectParameter(_ name: ExprSyntax) -> Bool {
    let parameters = name.ancestors.compactMap { $0.as(FunctionDeclSyntax.self) }.flatMap(
      \.signature.parameterClause.parameters)
    return parameters.first { ($0.secondName ?? $0.firstName).text == name.oneLine }?.type.oneLine == "AnyObject"
  }

  private func rewriteOptionalCall(_ call: FunctionCallExprSyntax, of name: TokenSyntax, mark: TokenSyntax) {
    let key = "\(name.text)(\(call.arguments.map { ($0.label?.text ?? "_") + ":" }.joined()))"
    let optionals = others.optionals(for: call)
    if optionals.isDeclaredByApp(key, hasTrailingClosure: call.trailingClosure != nil) {
      file.replace(name, with: OptionalRequirements.callPrefix + name.text)
      file.remove(mark)
    } else if optionals.isDefaultedByLibrary(key) {
      file.remove(mark)
    }
  }

  /// Without this, `type.init()` would make the class that `type` is declared as, and not the one it holds.
  private func rewriteConstruction(_ call: FunctionCallExprSyntax, through base: ExprSyntax) {
    guard Self.inheritedInitializers.contains(call.arguments.map { $0.label?.text ?? "_" }), call.trailingClosure == nil
    else { return }
    let text = base.oneLine
    // The cast only gets past an initializer that iOS marks as unavailable.
    if call.arguments.isEmpty, let cast = text.wholeMatch(of: /\(([\w.]+)\.self as NSObject\.Type\)/) {
      return file.replace(base, with: String(cast.1))
    }
    let isInInitializer = call.ancestors.contains { $0.is(InitializerDeclSyntax.self) }
    let isTypeName = text.split(separator: ".").last?.first?.isUppercase == true && !text.contains("(")
    guard text != "super", text != "self" || !isInInitializer, !isTypeName, !text.contains("?") else { return }
    file.insert("_constructing(", before: base)
    file.insert(", { _type in _type", after: base)
    file.insert(" })", after: call)
  }
}
