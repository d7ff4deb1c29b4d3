import SnapStore

extension Run {
  /// So many are drawn at most, and stand for the rest.
  private static let mostSampled: Int = 600

  /// About how many bytes the plan's references would take. It writes nothing.
  package func estimatedBytes(of plan: Plan) -> Int {
    // Each case's variants are neighbours, so a fixed stride could meet only one device.
    let ranked = plan.jobs.map { (rank: StableHash($0.outputs[0].origin.name.description).value, job: $0) }
    let sample = ranked.sorted { $0.rank < $1.rank }.prefix(Self.mostSampled).map(\.job)
    let queue = WorkQueue<Int>(threads: options.jobs)
    var sizes: [Int] = []
    for case .success(let capture) in sample.lazy.flatMap(captures) {
      sizes += queue.add { (try? Drawing(capture).file().count) ?? 0 }
    }
    sizes += queue.finish()
    return sizes.reduce(0, +) * plan.jobs.count / max(sample.count, 1)
  }
}
