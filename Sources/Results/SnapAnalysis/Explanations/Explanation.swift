import SnapModel
import SnapStore

/// A snapshot's changes as a few sentences, cause before consequence.
package struct Explanation: Sendable {
  package struct Sentence: Sendable, Encodable {
    package var kind: String
    package var text: String
    /// Of the views that it tells of, in the picture's points.
    package var frames: [Rect]
  }

  package let sentences: [Sentence]

  /// Past this many, resized views are counted rather than named.
  private static let mostResized: Int = 3

  package init(_ changes: [ViewChange]) {
    let causes = changes.filter(\.isCause)
    // That a view takes the size of its new text or font goes without saying.
    let edited = Set(causes.map(\.id))
    let resized = changes.filter { $0.kind == ChangeKind.resized.rawValue && !edited.contains($0.id) }
    let named = resized.count > Self.mostResized ? Array(resized.prefix(causes.isEmpty ? 1 : 0)) : resized
    var sentences = (causes + named).map { Self.sentence($0.message, of: [$0]) }
    let cause = causes.count == 1 || causes.isEmpty && resized.count == 1 ? (causes + resized)[0].frame : nil
    let moves = changes.filter { $0.kind == ChangeKind.moved.rawValue }.grouped(by: \.offset)
    for moved in moves.sorted(by: { $0.count > $1.count }) {
      guard moved.count > 1, let offset = moved[0].offset else {
        sentences += moved.map { Self.sentence($0.message, of: [$0]) }
        continue
      }
      let isBelow = cause.map { cause in moved.allSatisfy { $0.frame.map { $0.y >= cause.y } ?? false } } ?? false
      let subject = "\(moved.count) views" + (isBelow && offset.x == 0 ? " below it" : "")
      sentences.append(Self.sentence("\(subject) moved \(Wording.movement(offset))", of: moved))
    }
    if named.count < resized.count {
      let rest = Array(resized.dropFirst(named.count))
      sentences.append(Self.sentence("\(rest.count) other views were resized", of: rest))
    }
    self.sentences = sentences
  }

  package func lines(atMost limit: Int = 8) -> [String] {
    let rest = sentences.count > limit ? ["… and \(Wording.count(sentences.count - limit, "more change"))"] : []
    return sentences.prefix(limit).map(\.text) + rest
  }

  private static func sentence(_ text: String, of changes: [ViewChange]) -> Sentence {
    Sentence(kind: changes[0].kind, text: text, frames: changes.compactMap(\.frame))
  }
}

extension ViewChange {
  /// A kind from a later release is shown as a cause.
  var isCause: Bool { ChangeKind(rawValue: kind)?.isCause ?? true }
}

extension SnapshotResult {
  package var explanation: Explanation { Explanation(changes ?? []) }

  /// Equal for the snapshots of a suite that one edit changed, whatever followed from it on each device.
  package var causeKey: [String] {
    let changes = changes ?? []
    let causes = changes.contains(where: \.isCause) ? changes.filter(\.isCause) : Array(changes.prefix(1))
    let start = [suite, status.rawValue]
    if causes.isEmpty { return start + [caseName, status == .error ? message ?? "" : ""] }
    return start + causes.map { "\($0.kind) \($0.id)" }.sorted()
  }
}
