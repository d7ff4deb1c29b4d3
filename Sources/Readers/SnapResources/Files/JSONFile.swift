import Foundation
import SnapModel

/// Decodes JSON, and turns Foundation's errors into ones with a line.
enum JSONFile {
  static func decode<Value: Decodable>(_ text: String, in file: ResourceFile) throws(InputError) -> Value {
    do {
      return try JSONDecoder().decode(Value.self, from: Data(text.utf8))
    } catch {
      throw explain(error, text: text, file: file)
    }
  }

  private static func explain(_ error: any Error, text: String, file: ResourceFile) -> InputError {
    let context: DecodingError.Context
    let problem: String
    switch error as? DecodingError {
    case .keyNotFound(let key, let found): (context, problem) = (found, "'\(key.stringValue)' is missing")
    case .typeMismatch(_, let found), .valueNotFound(_, let found): (context, problem) = (found, "wrong kind of value")
    case .dataCorrupted(let found): (context, problem) = (found, found.debugDescription)
    default: return InputError("not valid JSON: \(error)", at: file.location())
    }
    let keys = context.codingPath.filter { $0.intValue == nil }.map(\.stringValue)
    if let key = keys.last {
      return InputError("\(problem) in '\(key)'", at: file.location(line: line(of: keys, in: text)))
    }
    return syntaxError(in: text, file: file) ?? InputError(problem, at: file.location(line: 1))
  }

  /// The decoder does not say where syntax goes wrong, but the older parser does: `… around character 14.`
  private static func syntaxError(in text: String, file: ResourceFile) -> InputError? {
    do {
      _ = try JSONSerialization.jsonObject(with: Data(text.utf8), options: .fragmentsAllowed)
      return nil
    } catch {
      let detail = (error as NSError).userInfo[NSDebugDescriptionErrorKey] as? String ?? ""
      let offset = detail.split { !$0.isNumber }.last.flatMap { Int($0) } ?? text.utf8.count
      let line = line(at: text.utf8.prefix(offset).endIndex, in: text)
      return InputError("not valid JSON: \(detail)", at: file.location(line: line))
    }
  }

  /// The line of the last key, looking for each after the one before it.
  private static func line(of keys: [String], in text: String) -> Int {
    var position = text.startIndex
    for key in keys { position = text[position...].firstRange(of: "\"\(key)\"")?.upperBound ?? position }
    return line(at: position, in: text)
  }

  private static func line(at position: String.Index, in text: String) -> Int {
    1 + text.utf8[..<position].count { $0 == UInt8(ascii: "\n") }
  }
}
