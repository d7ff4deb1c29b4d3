import SnapAdapterJob
import SnapFiles
import SnapModel
import SnapProjects
import SnapRunner

/// An app that is read from its project. What does not build here becomes a trap, and stops only the tests that reach it.
struct WholeApp {
  let request: SwiftTestRequest
  let settings: SwiftSettings.App
  let progress: BuildProgress

  private var project: Project { request.project }

  func run() -> SwiftTests.Outcome {
    var advice: [String] = []
    do {
      progress.begin("Reading the project")
      let app = try AppTargets(settings, in: project)
      advice = app.advice
      return app.targets.isEmpty ? SwiftTests.Outcome(errors: []) : try buildAndRun(app)
    } catch let failure as TestBuild.Failure {
      return SwiftTests.Outcome(errors: failure.errors, summary: advice)
    } catch {
      return SwiftTests.Outcome(errors: [error as? InputError ?? InputError("\(error)")], summary: advice)
    }
  }

  private func buildAndRun(_ app: AppTargets) throws -> SwiftTests.Outcome {
    var package = try AdaptedPackage(in: project, progress: progress)
    defer { package.moduleCache.waitUntilFilled() }
    var job = package.makeJob(modules: try modules(for: app.targets), choosing: request.chosenTests)
    (job.isTolerant, job.absent) = (true, settings.without)
    if settings.checksPreviews == true { job.modules.append(try previewTests(of: job.modules)) }
    let named = app.targets.flatMap { [$0.module] + $0.productNames } + settings.without
    job.unbuilt = Set(named).subtracting(job.modules.map(\.name)).sorted()
    job.mainModule = app.targets.first { $0.kind == .app && !$0.swiftFiles.isEmpty }?.module
    let adapted = try package.adapt(job)
    guard adapted.errors.isEmpty else { throw TestBuild.Failure(errors: adapted.errors) }
    let build = try TolerantBuild(adapted, of: job, in: package)
    try build.run()
    let report = BuildReport(adapted, states: build.states, naming: package.fromRoot)
    try report.save(in: package.work)

    var built = BuiltApp()
    for module in job.modules where adapted.imports[module.name] != nil {
      let hidden = module.resources.filter { !project.isSearched($0) }
      if module.name != job.mainModule, !module.isTest, !hidden.isEmpty, hidden == module.resources {
        built.bundles.append(hidden)
      } else {
        built.resources += project.resources == nil ? hidden : module.resources
      }
    }
    built.losses = report.losses
    try package.work.update(StoredJSON.encode(built), at: "app.json")
    var run = package.testRun(request, job: job, result: adapted)
    run.environment[BuiltApp.variable] = package.work.path + "/app.json"
    let findings = run.run { try package.testPrograms(of: adapted) }
    var summary = app.advice + report.summary(blockers: findings.blockers)
    if settings.checksPreviews == nil, adapted.previewCount > 0 {
      summary.append(
        "Not checked: \(Wording.count(adapted.previewCount, "preview")). "
          + "Set `swift: {previews: true}` to snapshot them, or false to leave them out.")
    }
    return SwiftTests.Outcome(errors: report.lostTests + findings.errors, summary: summary)
  }

  /// The adapter fills this module's one file with a test for each preview.
  private func previewTests(of modules: [AdapterJob.Module]) throws(InputError) -> AdapterJob.Module {
    guard !settings.without.contains("SwiftUI"), !modules.contains(where: { $0.name == "SwiftUI" }) else {
      let message = "'previews' needs the SwiftUI of tempura-snap, which this project leaves out or replaces"
      throw InputError(message, at: SourceLocation(file: Project.fileName))
    }
    let file = "previews/Previews.swift"
    try project.workFolder.update(Array("import SnapSwiftUITesting\nimport XCTest\n".utf8), at: file)
    return AdapterJob.Module(
      name: AdapterJob.previewTests, files: ["\(project.workFolder.path)/\(file)"],
      dependencies: modules.filter(\.hasOwnPreviews).map(\.name), isTest: true)
  }

  /// Whether the file is the team's, and not in a copy of somebody else's package.
  private func isOwn(_ file: String) -> Bool {
    let others: Set<Substring> = [Substring(Project.workFolderName), "SourcePackages", "Pods", "Carthage", ".build"]
    return FilePath.isInside(file, project.root)
      && others.isDisjoint(with: FilePath.components(of: project.label(of: file)))
  }

  private func modules(for targets: [Target]) throws(InputError) -> [AdapterJob.Module] {
    var check = try CCodeCheck(work: project.workFolder)
    var modules: [AdapterJob.Module] = []
    for target in targets {
      var module = AdapterJob.Module(
        name: target.module, files: target.swiftFiles, resources: target.resourceFolders(below: project.root),
        dependencies: settings.modules.first { $0.name == target.module }?.dependencies ?? [],
        defines: target.options.defines, swiftVersion: target.options.swiftVersion, isTest: target.kind == .tests)
      (module.isMainActorByDefault, module.features) = (target.options.isMainActorByDefault, target.options.features)
      module.catalogs = target.catalogs
      module.hasOwnPreviews = !module.isTest && module.files.contains(where: isOwn)
      // A folder of tests that belongs to no target goes with its project.
      module.isInPackage =
        target.isInPackage || settings.path.hasSuffix("Package.swift") || module.defines.contains("SWIFT_PACKAGE")
      if let constants = try ObjectiveCConstants(target: target, work: project.workFolder).write() {
        module.files.append(constants)
      }
      if let models = try DataModels.write(of: target, in: project.workFolder) { module.resources.append(models) }
      module.cCode = try check.code(of: target, among: targets)
      if let information = target.information {
        let list = "bundles/\(target.module)/Info.plist"
        try project.workFolder.update(Array(information), at: list)
        module.information = "\(project.workFolder.path)/\(list)"
        // The app's fonts, style and accent colour are read from among its resources.
        if target.kind == .app, target.isInformationGenerated {
          module.resources += module.information.map { [$0] } ?? []
        }
      }
      if module.isTest, module.files.isEmpty {
        throw InputError("the tests '\(target.name)' have no Swift file", at: SourceLocation(file: Project.fileName))
      }
      if !module.files.isEmpty || module.cCode != nil { modules.append(module) }
    }
    return modules
  }
}
