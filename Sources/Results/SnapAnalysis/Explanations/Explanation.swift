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

  /// Past this many, the views that show one asset or string are counted rather than named.
  private static let mostShowing: Int = 3

  /// `resources` are the causes that have a name.
  package init(_ changes: [ViewChange], resources: [Cause] = []) {
    let causes = changes.filter(\.isCause)
    let showing = Dictionary(grouping: causes, by: \.cause).mapValues(\.count)
    func isCounted(_ id: String?) -> Bool { id != nil && showing[id, default: 0] > Self.mostShowing }
    var sentences = resources.map { cause in
      let views = isCounted(cause.namedID) ? ", in \(showing[cause.namedID, default: 0]) views" : ""
      return Sentence(kind: cause.kind, text: cause.text + views, frames: cause.frames)
    }
    let listed = causes.filter { $0.cause == nil } + causes.filter { $0.cause != nil && !isCounted($0.cause) }
    // That a view takes the size of its new text or font goes without saying.
    let edited = Set(causes.map(\.id))
    let resized = changes.filter { $0.kind == ChangeKind.resized.rawValue && !edited.contains($0.id) }
    let named = resized.count > Self.mostResized ? Array(resized.prefix(causes.isEmpty ? 1 : 0)) : resized
    sentences += (listed + named).map { Self.sentence($0.message, of: [$0]) }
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
  package var explanation: Explanation {
    Explanation(changes ?? [], resources: causes?.filter { $0.name != nil } ?? [])
  }
}
