import SnapModel
import SnapStore

/// Tells the edits from what merely followed.
extension TreeDifference {
  /// Past this many, the regions that nothing explains are put down to the views already named.
  private static let mostUnexplained: Int = 8
  private static let mostFrames: Int = 50

  /// Every change, and the causes among them with those that have a name first. Changed pixels always get one.
  package var findings: (changes: [ViewChange], causes: [Cause]) {
    var edits = self.edits
    let shifts = self.shifts
    blameChangedColors(for: &edits)
    var seen = edits.filter { !$0.causes.isEmpty && ($0.movesViews || touchesChangedPixels($0.areas)) }
    let shown = shifts.filter { touchesChangedPixels($0.areas) }
    if let first = shown.first, !seen.contains(where: \.movesViews) { seen.append(layoutCause(of: first)) }
    if seen.isEmpty, context.isPictureResized {
      // As when a constraint changes only how far content scrolls.
      seen = constraints?.observations { _ in true } ?? []
      edits += seen
    }
    if !context.isPictureResized || seen.isEmpty {
      let unexplained = unexplainedPixels(outside: (edits + shifts).flatMap(\.areas))
      (edits, seen) = (edits + unexplained, seen + unexplained)
    }
    if seen.isEmpty { seen = edits }
    let changes = (edits + shifts).map(\.change).grouped { [$0.id, $0.kind, $0.message] }.map { $0[0] }
    return (changes, Self.merged(seen.flatMap(\.causes)))
  }

  package var changes: [ViewChange] { findings.changes }

  private static func merged(_ causes: [Cause]) -> [Cause] {
    let merged = causes.grouped { [$0.kind, $0.name, $0.general, $0.place] }.map { alike in
      var cause = alike[0]
      cause.frames = Array(alike.flatMap(\.frames).prefix(mostFrames))
      cause.aliases = Set(alike.flatMap(\.aliases)).sorted()
      return cause
    }
    return merged.filter { $0.name != nil } + merged.filter { $0.name == nil }
  }

  /// Code may draw a colour into an image of its own, where it cannot be seen as a colour.
  private func blameChangedColors(for edits: inout [Observation]) {
    let blamed = Set(edits.flatMap(\.causes).compactMap(\.namedID))
    guard let color = resources.changedColors.first(where: { !blamed.contains($0.namedID ?? "") }) else { return }
    for position in edits.indices where !edits[position].movesViews {
      edits[position].causes = edits[position].causes.map { cause in
        guard cause.kind == CauseKind.image.rawValue, cause.name == nil, !cause.aliases.isEmpty else { return cause }
        var named = color
        named.frames = cause.frames
        return named
      }
    }
  }

  private func layoutCause(of shift: Observation) -> Observation {
    var observation = shift
    // Which view comes first varies with the device, so one case has one such cause.
    observation.causes[0].place = ""
    return observation
  }

  // MARK: Where the trees show nothing

  private func unexplainedPixels(outside areas: [Rect]) -> [Observation] {
    let regions = (context.regions ?? []).filter { region in !areas.contains { Self.overlap($0, region) } }
    let found = regions.map { (region: $0, view: view(under: $0)) }.grouped(by: \.view).prefix(Self.mostUnexplained)
    return found.map { group in
      let area = group.dropFirst().reduce(group[0].region) { $0.union($1.region) }
      let index = group[0].view.map(new.owner)
      let clue = group[0].view.flatMap(clue)
      let subject = index.map { "\(new.title(of: $0)): its pixels changed" } ?? "pixels changed"
      let message = subject + (clue.map { "; it shows \($0)" } ?? "")
      let earlier = context.hasOtherRenderer ? "pixels changed in references that another renderer drew" : nil
      let id = index.map { new[$0].id } ?? ""
      var cause = Cause(.pixels, message, general: clue.map { "pixels changed in views that show \($0)" } ?? earlier)
      (cause.place, cause.frames) = (id, [area])
      let change = ViewChange(id: id, kind: ChangeKind.pixels.rawValue, message: message, frame: area)
      return Observation(change: change, causes: [cause], areas: [area])
    }
  }

  /// The smallest view that holds the region, else the one that shares most with it.
  private func view(under region: Rect) -> Int? {
    func area(_ rect: Rect?) -> Double { rect.map { $0.width * $0.height } ?? 0 }
    let shared = new.views.map { area($0.visibleFrame?.inset(by: -1).intersection(region)) }
    guard let most = shared.max(), most > 0 else { return new.roots.first }
    // Of equals, the one in front.
    return new.views.indices.reversed().filter { shared[$0] >= most * 0.95 }
      .min { area(new[$0].visibleFrame) < area(new[$1].visibleFrame) }
  }

  /// The asset that the view shows, where the reference is too old to say whether that has changed.
  private func clue(to index: Int) -> String? {
    guard !hasDetails else { return nil }
    if let name = new[index].paint.inks.lazy.compactMap({ resources.name(of: $0.color) }).first {
      return "the colour `\(name)`"
    }
    return new[index].paint.images.lazy.compactMap(\.name).first.map { "the image `\($0)`" }
  }
}
