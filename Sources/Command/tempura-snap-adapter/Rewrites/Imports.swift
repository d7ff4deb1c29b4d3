import SnapAdapterJob
import SnapModel
import SwiftSyntax

/// Makes each file's imports mean here what they mean on iOS.
struct Imports {
  private static let toolchainModules: Set<String> = [
    "Swift", "Foundation", "FoundationNetworking", "FoundationXML", "FoundationEssentials", "CoreFoundation",
    "Dispatch", "XCTest", "Testing", "Glibc", "Observation", "Synchronization", "RegexBuilder", "Distributed",
    "_Concurrency", "_StringProcessing", "QuartzCore", "CoreGraphics",
  ]
  /// Modules of these names would turn on `canImport` in SwiftPM's own test runner, and break it.
  static let replacedBySupport: Set<String> = ["Darwin", "ObjectiveC"]
  /// On iOS a file sees these through Foundation, UIKit or another module's header. They go by the start of their names.
  private static let implied: KeyValuePairs<String, [String]> = [
    "Security": ["Sec", "kSec", "errSec"], "UserNotifications": ["UN"], "Photos": ["PH"],
  ]
  private static let missingFromXCTest: [String] = [
    "XCTAttachment", "XCTContext", "XCTActivity", "XCTIssue", "XCTExpectFailure", "XCTExpectedFailure",
  ]

  /// For each of these, the names of it that other modules offer on iOS, and the absent modules that offer all of it.
  private static let offered: KeyValuePairs<String, Set<String>> = [
    "Combine": ["ObservableObject", "Published", "SwiftUI"], "AVFoundation": ["AVKit", "MediaPlayer"],
    "UniformTypeIdentifiers": ["UTType", "forOpeningContentTypes"],
  ]

  let job: AdapterJob
  let files: [SourceFile]
  let index: TypeIndex

  /// Returns the places that import each module which is not to be had. A tolerant job's copies lose those imports.
  func apply() -> [String: [SnapModel.SourceLocation]] {
    let own = Set(job.modules.map(\.name))
    let ours = Set(LibraryModule.all.filter(\.isProduct).flatMap { [$0.name] + $0.aliases }).subtracting(job.absent)
    let exported = exportedTypes
    let usesOurSwiftUI =
      ours.contains("SwiftUI") && !own.contains("SwiftUI") && files.contains { $0.importedModules.contains("SwiftUI") }
    var absent: [String: [SnapModel.SourceLocation]] = [:]
    for file in files {
      for declaration in file.imports {
        guard let name = declaration.path.first?.name.text else { continue }
        if Self.replacedBySupport.contains(name), !own.contains(name) {
          file.replace(declaration, with: "import SnapAppSupport")
        } else if !own.contains(name), !ours.contains(name), !Self.toolchainModules.contains(name) {
          // Under a condition that cannot be decided here, the import may never be compiled.
          if declaration.isCertainlyCompiled || job.isTolerant {
            absent[name, default: []].append(.init(file: file.path, line: file.line(of: declaration)))
          }
          if job.isTolerant { file.remove(declaration) }
        } else if declaration.importKindSpecifier == nil, declaration.path.count > 1 {
          // `import UIKit.UIView` names a header, and there are none.
          file.replace(declaration.path, with: name)
        }
      }
      let words = file.words
      file.addedImports += scopedImports(for: file, using: words, among: exported)
      if Self.missingFromXCTest.contains(where: { words.contains($0) && index[$0] == nil }) {
        file.addedImports.append("SnapXCTest")
      }
      if usesOurSwiftUI { file.addedImports += swiftUIAdditions(for: file, using: words) }
      if job.isTolerant {
        let implied = Self.modules(impliedBy: words) + firebaseParts(for: file, using: words)
        file.addedImports += implied.filter { ours.contains($0) && !own.contains($0) }
      }
    }
    return absent
  }

  /// The frameworks of ours that are imported only where `canImport` allows.
  ///
  /// Where every line has to build, such code is better left out: it may need more of a framework than is here.
  static func optionalFrameworks(in files: [SourceFile]) -> [String] {
    let needed = files.flatMap(\.imports).filter { declaration in
      !declaration.ancestors.contains {
        $0.as(IfConfigClauseSyntax.self)?.condition?.oneLine.contains("canImport") == true
      }
    }
    let always = ["CoreText", "OSLog"] + needed.compactMap { $0.path.first?.name.text }
    return LibraryModule.all.flatMap(\.aliases).filter { !always.contains($0) }
  }

  /// What other modules add to SwiftUI, as Apple's do for a file that imports both.
  private func swiftUIAdditions(for file: SourceFile, using words: Set<String>) -> [String] {
    let imported = Set(file.importedModules).subtracting(job.modules.map(\.name) + job.absent)
    let takesSnapshots = !imported.isDisjoint(with: ["SnapshotTesting", "SnapTesting", "TempuraTesting"])
    let showsStandIn = [("MapKit", "Map"), ("AVKit", "VideoPlayer")].contains { module, view in
      imported.isSuperset(of: [module, "SwiftUI"]) && words.contains(view) && index[view]?.declaration == nil
    }
    return (takesSnapshots ? ["SnapSwiftUITesting"] : []) + (showsStandIn ? ["SnapSwiftUIStandIns"] : [])
  }

  /// `import Firebase` brings in each part of it that the app links.
  private func firebaseParts(for file: SourceFile, using words: Set<String>) -> [String] {
    let importsAll = file.importedModules.contains("Firebase") && !job.absent.contains("Firebase")
    return importsAll && words.contains("RemoteConfig") ? ["FirebaseRemoteConfigInternal"] : []
  }

  private static func modules(impliedBy words: Set<String>) -> [String] {
    implied.filter { _, starts in words.contains { isName($0, startingWith: starts) } }.map(\.key)
      + offered.filter { !words.isDisjoint(with: $0.value) }.map(\.key)
  }

  private static func isName(_ word: String, startingWith starts: [String]) -> Bool {
    starts.contains { word.hasPrefix($0) && word.dropFirst($0.count).first?.isUppercase == true }
  }

  /// Each module's public types at the top of a file, with the word that imports one by name.
  private var exportedTypes: [String: [(name: String, kind: String)]] {
    var types: [String: [(name: String, kind: String)]] = [:]
    for type in index.types where type.isPublic && !type.name.contains(".") {
      guard let declaration = type.declaration, let module = type.file?.module, declaration.isCertainlyCompiled else {
        continue
      }
      let kind = declaration.introducer.text
      types[module, default: []].append((type.name, kind == "actor" ? "class" : kind))
    }
    return types
  }

  /// The copy sees more of Apple's names than the file does on iOS. Importing a type by name makes it win over those.
  private func scopedImports(
    for file: SourceFile, using words: Set<String>, among exported: [String: [(name: String, kind: String)]]
  ) -> [String] {
    let modules = file.imports.filter { $0.isCertainlyCompiled && $0.path.count == 1 && $0.modifiers.isEmpty }
      .filter { $0.attributes.named("_implementationOnly") == nil }.map(\.path.oneLine)
    let used = Set(modules).subtracting([file.module]).sorted().flatMap { module in
      (exported[module] ?? []).filter { words.contains($0.name) }.map { (module: module, type: $0) }
    }
    return used.filter { candidate in
      let name = candidate.type.name
      return used.count { $0.type.name == name } == 1 && index[name, in: file]?.file?.module != file.module
    }.map { "\($0.type.kind) \($0.module).\($0.type.name)" }
  }
}

extension SyntaxProtocol {
  /// Whether every `#if` around it is known to take its branch.
  var isCertainlyCompiled: Bool {
    ancestors.compactMap { $0.as(IfConfigClauseSyntax.self) }.allSatisfy { clause in
      let possible = clause.parent?.as(IfConfigClauseListSyntax.self).map(PlatformConditions.possible) ?? []
      return possible.map(\.id) == [clause.id] && PlatformConditions.certainlyHolds(clause)
    }
  }
}
