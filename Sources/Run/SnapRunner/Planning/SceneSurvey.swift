import SnapAnalysis
import SnapFiles
import SnapModel
import SnapStore

/// Finds the scenes of storyboards and XIBs that are blank, or that repeat another of their file.
///
/// It never leaves out a snapshot that has a reference, so a scene that turns blank fails. One that has none is
/// looked at again in each run, and fails as missing once it has a picture of its own.
@MainActor package final class SceneSurvey {
  /// One case, in each of its variants.
  private struct Scene {
    let jobs: [Plan.Job]
    /// Those of the jobs' snapshots that have a reference.
    let recorded: Set<SnapshotName>

    var testCase: SnapshotCase { jobs[0].testCase }
  }

  package private(set) var notices: [Notice] = []
  private let run: Run
  /// Of the file in hand.
  private var pictures: [SnapshotName: ScenePicture?] = [:]
  private var settings: StoryboardSettings { run.project.storyboards }

  package init(for run: Run) {
    self.run = run
  }

  /// The snapshots among `jobs` that the run should not take.
  package func omissions(among jobs: [Plan.Job]) -> Set<SnapshotName> {
    let mode = run.options.mode
    // A blank scene's tree is what its case file is written from.
    guard mode != .layout, mode == .record || settings.skipBlank || settings.skipRepeats else { return [] }
    let surveyed = jobs.filter { $0.testCase.scenePrecedence != nil && $0.outputs.count == 1 }
    return Set(surveyed.grouped(by: \.testCase.suite).filter { $0.contains(where: isSelected) }.flatMap(omissions(in:)))
  }

  private func omissions(in file: [Plan.Job]) -> [SnapshotName] {
    defer { pictures = [:] }
    let scenes = file.grouped(by: \.testCase.name).map { jobs in
      Scene(jobs: jobs, recorded: Set(jobs.map(\.name).filter(run.checker.references.has)))
    }
    // Of two that are alike, the first in this order stays.
    let ordered = scenes.sorted { Self.order(of: $0) < Self.order(of: $1) }
    var kept: [Scene] = []
    var omitted: [SnapshotName] = []
    for scene in ordered {
      let isSettled = scene.recorded.count == scene.jobs.count && run.options.mode != .record
      let isBlank = !isSettled && scene.jobs.allSatisfy { picture(of: $0)?.blankColors != nil }
      let mayRepeat = settings.skipRepeats && scene.recorded.isEmpty
      let twin = mayRepeat ? kept.first { areAlike($0, scene) } : nil
      var taken = twin == nil ? scene.jobs : []
      if isBlank {
        if settings.skipBlank, twin == nil { taken = variantsToKeep(ofBlank: scene) }
        noteBlank(scene, taking: taken.count)
      } else if let twin {
        note(.repeatedScene, scene, "not recorded, since it is the same picture as \(twin.testCase.name)")
      }
      if !taken.isEmpty { kept.append(scene) }
      omitted += Set(scene.jobs.map(\.name)).subtracting(taken.map(\.name))
    }
    return omitted
  }

  private static func order(of scene: Scene) -> (Int, Int) {
    (scene.recorded.isEmpty ? 1 : 0, scene.testCase.scenePrecedence ?? 0)
  }

  private func areAlike(_ one: Scene, _ other: Scene) -> Bool {
    zip(one.jobs, other.jobs).allSatisfy { first, second in
      guard let first = picture(of: first), let second = picture(of: second) else { return false }
      return first.capture.displayList.size == second.capture.displayList.size && first.digest != nil
        && first.digest == second.digest
    }
  }

  /// Those that have a reference, and one for each other colour of the app's own.
  private func variantsToKeep(ofBlank scene: Scene) -> [Plan.Job] {
    var taken = scene.jobs.filter { scene.recorded.contains($0.name) }
    // The one reference may be in a variant that the flags have left out.
    let hasAny = run.checker.references.hasAny(inCaseOf: scene.jobs[0].name)
    if hasAny, !run.options.selection.axes.isEmpty { return taken }
    for job in scene.jobs {
      guard let own = picture(of: job), own.hasOwnColor else { continue }
      let isCovered = taken.contains { picture(of: $0)?.blankColors?.isSuperset(of: own.blankColors ?? []) == true }
      if !isCovered { taken.append(job) }
    }
    return taken
  }

  private func noteBlank(_ scene: Scene, taking count: Int) {
    guard let picture = picture(of: scene.jobs[0]) else { return }
    let fate =
      if count == 0 {
        "not recorded"
      } else if !settings.skipBlank {
        "recorded all the same, without `storyboards: {skipBlank: true}`"
      } else if scene.jobs.contains(where: { self.picture(of: $0)?.hasOwnColor == true }) {
        "recorded only for its colour"
      } else {
        "still recorded, until you delete its references"
      }
    note(.blankScene, scene, "\(fate): \(picture.blankReason)")
  }

  private func note(_ code: Notice.Code, _ scene: Scene, _ message: String) {
    guard scene.jobs.contains(where: isSelected) else { return }
    let testCase = scene.testCase
    notices.append(Notice(code, caseTitle: "\(testCase.suite)/\(testCase.name)", message, at: testCase.location))
  }

  private func isSelected(_ job: Plan.Job) -> Bool {
    run.options.selection.passesFilters(job.name)
  }

  private func picture(of job: Plan.Job) -> ScenePicture? {
    if let known = pictures[job.name] { return known }
    let picture = ScenePicture(job, in: run)
    pictures[job.name] = .some(picture)
    return picture
  }
}

extension Plan.Job {
  fileprivate var name: SnapshotName { outputs[0].origin.name }
}

extension ReferenceStore {
  fileprivate func has(_ name: SnapshotName) -> Bool {
    FilePath.exists(folder.path + "/" + name.file)
  }

  fileprivate func hasAny(inCaseOf name: SnapshotName) -> Bool {
    folder.entries(in: FilePath.parent(of: name.file)).contains { $0.name.hasSuffix(".png") }
  }
}
