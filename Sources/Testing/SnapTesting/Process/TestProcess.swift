import Foundation
import SnapModel
import SnapRunner
import SnapSession
import UIKit
import XCTest

/// The loader calls this before `main`. Test cases' stored properties are made before any call of ours.
@section(".init_array") @used
private let processHook: @convention(c) () -> Void = { TestProcess.prepare() }

/// What a process that links this library shares between its tests.
enum TestProcess {
  /// Begun by the first snapshot, so that other tests leave no results behind.
  @MainActor static var run: Result<Run, InputError> {
    if let begun { return begun }
    let run = Result { () throws(InputError) in try Run.forTests() }
    begun = run
    ownRun = try? run.get()
    atexit { TestProcess.finish() }
    return run
  }

  /// This package's own tests put a scratch project's run here.
  @MainActor static var begun: Result<Run, InputError>?
  @MainActor private static var ownRun: Run?

  fileprivate static func prepare() {
    XCTestObservationCenter.shared.addTestObserver(XCTestTracker())
    NetworkBarrier.raise()
    if SnapshotRun.hasProcessPerDeviceAndLocale { endWithCommand() }
    // A fault in the project file is reported by the first snapshot.
    if let session = try? Run.baseSession() { RenderSession.current = session }
    for diagnostic in AppDiagnostics(environment: ProcessInfo.processInfo.environment).diagnostics {
      RenderSession.current.reportFromNowOn(diagnostic)
    }
  }

  /// A test that hangs would otherwise outlive a command that is interrupted.
  private static func endWithCommand() {
    let command = getppid()
    Thread.detachNewThread {
      while getppid() == command { sleep(1) }
      _exit(1)
    }
  }

  private static func finish() {
    let finish = { MainActor.assumeIsolated { _ = ownRun?.finish() } }
    AppActivity.isOnMainActor ? finish() : DispatchQueue.main.sync(execute: finish)
  }
}
