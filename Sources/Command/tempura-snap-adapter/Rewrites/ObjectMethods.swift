import SwiftSyntax

/// Drops `override` from methods that every object has on iOS and that `NSObject` lacks here.
struct ObjectMethods {
  private static let ofAnyObject: Set<String> = [
    "observeValue(forKeyPath:of:change:context:)", "responds(to:)", "forwardingTarget(for:)", "setValue(_:forKey:)",
    "value(forKey:)", "setValue(_:forUndefinedKey:)", "value(forUndefinedKey:)",
  ]
  /// Responders have these.
  private static let ofPlainObjects: Set<String> = ["awakeFromNib()", "prepareForInterfaceBuilder()"]

  let index: TypeIndex

  func apply() {
    for type in index.types where type.classDeclaration != nil {
      let lineage = index.lineage(of: type)
      for member in type.members {
        let isPlain = Self.ofPlainObjects.contains(member.key) && !lineage.contains("UIResponder")
        guard isPlain || Self.ofAnyObject.contains(member.key), !lineage.contains(where: { $0.hasPrefix("CA") }),
          !index.ancestors(of: type).contains(where: { $0.member(like: member) != nil }),
          let keyword = member.modifiers.named("override")
        else { continue }
        member.file.remove(keyword)
        member.losesOverrideKeyword = true
        if isPlain {
          member.file.report("'\(member.key)' is called on views and controllers only", at: member.nameToken)
        }
      }
    }
  }
}
