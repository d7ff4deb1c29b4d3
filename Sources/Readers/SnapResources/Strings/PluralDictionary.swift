import Foundation
import SnapModel

/// Reads `.stringsdict` files.
enum PluralDictionary {
  static func messages(_ data: Data, in file: ResourceFile) throws(InputError) -> [String: Message] {
    try PropertyList.root(of: data, in: file).entries(message)
  }

  private static func message(_ entry: PropertyList) throws(InputError) -> Message {
    let fields = try entry.entries { $0 }
    if let rule = fields["NSStringDeviceSpecificRuleType"] {
      return try .device(rule.strings().mapValues { .text($0) })
    }
    if let rule = fields["NSStringVariableWidthRuleType"] {
      // With no width to fit, Foundation gives the widest form.
      return try .text(rule.strings().max { (Int($0.key) ?? 0, $0.key) < (Int($1.key) ?? 0, $1.key) }?.value ?? "")
    }
    guard let format = try fields["NSStringLocalizedFormatKey"]?.string() else {
      throw InputError("'NSStringLocalizedFormatKey' is missing", at: entry.location)
    }
    return try .text(format, variables: entry.entries(variable).compactMapValues { $0 })
  }

  private static func variable(_ field: PropertyList) throws(InputError) -> Message.Variable? {
    guard field.isDictionary else { return nil }
    let rule = try field.strings()
    let forms = rule.filter { !$0.key.hasPrefix("NSString") }.mapValues { Message.text($0) }
    let isByDevice = rule["NSStringFormatSpecTypeKey"] == "NSStringDeviceSpecificRuleType"
    return Message.Variable(message: isByDevice ? .device(forms) : .plural(forms))
  }
}
