import SnapModel

/// What the command asks of the source adapter, which is a separate program. Every path is absolute.
package struct AdapterJob: Codable, Sendable {
  package struct Module: Codable, Sendable {
    package var name: String
    package var files: [String]
    package var resources: [String]
    package var dependencies: [String]
    package var defines: [String]
    package var swiftVersion: Int
    package var isTest: Bool
    package var isMainActorByDefault: Bool = false
    package var features: [String] = []
    /// Whether `SWIFT_PACKAGE` is defined for it on iOS.
    package var isInPackage: Bool = true
    /// Nil to look for them in `resources`.
    package var catalogs: [String]?
    /// Its `Info.plist`, where a project gives one.
    package var information: String?
    package var cCode: CCode?
    /// Whether its previews are the team's, and not those of a package that it uses.
    package var hasOwnPreviews: Bool = false

    package var languageMode: String { swiftVersion == 4 ? "4.2" : "\(swiftVersion)" }

    package init(
      name: String, files: [String], resources: [String] = [], dependencies: [String] = [], defines: [String] = [],
      swiftVersion: Int = 5, isTest: Bool = false
    ) {
      self.name = name
      self.files = files
      self.resources = resources
      self.dependencies = dependencies
      self.defines = defines
      self.swiftVersion = swiftVersion
      self.isTest = isTest
    }
  }

  /// The part of a module that is written in C, and that compiles here.
  package struct CCode: Codable, Sendable {
    package var files: [String]
    /// Those that Swift sees.
    package var headers: [String]
    package var headerFolders: [String]
    package var macros: [String]
    /// The target's own `module.modulemap`, if it declares the module. Clang would refuse a second declaration.
    package var moduleMap: String?

    package init(files: [String], headers: [String], headerFolders: [String], macros: [String]) {
      (self.files, self.headers) = (files, headers)
      (self.headerFolders, self.macros) = (headerFolders, macros)
    }

    /// A folder of public headers comes before the system's, which may hold another version of the same library. Any
    /// other comes after, since an app's `time.h` is not meant to hide the C library's.
    package static func searchFlag(for folder: String) -> String {
      (folder.hasSuffix("/include") ? "-I" : "-idirafter") + folder
    }
  }

  /// A method or a property of a type from which nothing inherits. Other code can use it only by its name, or through
  /// a conformance of that type.
  package struct LeafMember: Codable, Hashable, Sendable {
    /// Without the types around it.
    package var owner: String
    package var name: String
    /// Of its place, and of its code without bodies.
    package var digest: String

    package var fullName: String { owner + "." + name }

    package init(owner: String, name: String, digest: String) {
      (self.owner, self.name, self.digest) = (owner, name, digest)
    }
  }

  /// A Swift module of the generated package.
  package struct AdaptedModule: Codable, Sendable {
    package var name: String
    package var isTest: Bool
    /// Within the package, with a slash at the end.
    package var folder: String
    package var flags: [String]
    /// The app's other Swift modules that it imports.
    package var dependencies: [String] = []
    /// For each copy, by its path within the package, the path that the compiler calls it by.
    package var originals: [String: String] = [:]
    /// A digest of all its code but the bodies, the private declarations and `members`.
    package var interface: String = ""
    package var members: [LeafMember] = []
    /// For each copy, a digest of all its code but the bodies.
    package var outlines: [String: String] = [:]
    /// False where the chosen tests do not need it. Its copies stay, so that a later run finds them compiled.
    package var isBuilt: Bool = true
    package var bodyCount: Int = 0
    package var declarationCount: Int = 0

    package init(name: String, isTest: Bool, folder: String, flags: [String]) {
      (self.name, self.isTest, self.folder, self.flags) = (name, isTest, folder, flags)
    }
  }

  /// The generated package, by path within it, and what could not be carried over.
  package struct Result: Codable, Sendable {
    package var files: [String: String] = [:]
    /// For each module of the job, the modules that it imports or is said to depend on.
    package var imports: [String: [String]] = [:]
    /// Each after those that it imports.
    package var modules: [AdaptedModule] = []
    /// For each module that is imported and is not to be had, the places that import it.
    package var absentImports: [String: [SourceLocation]] = [:]
    package var diagnostics: [Diagnostic] = []
    package var errors: [InputError] = []
    /// Of the modules that have previews of their own.
    package var previewCount: Int = 0
    /// Those of this library that the copies use.
    package var products: [String] = []

    package var builtModules: [AdaptedModule] { modules.filter(\.isBuilt) }

    package init() {}
  }

  /// The folder of this package's own sources, which the generated one depends on.
  package var library: String
  /// Whether the build's flags bring the library ready made, so that the generated package has no dependency.
  package var isLibraryBuilt: Bool = false
  package var modules: [Module]
  /// Whether the copies are to be repaired until they build. Modules that no test needs are then left out.
  package var isTolerant: Bool = false
  /// The module whose bundle is the main one.
  package var mainModule: String?
  /// Modules of ours to treat as absent.
  package var absent: [String] = []
  /// Modules that the app has on iOS, and that are not built here.
  package var unbuilt: [String] = []
  /// How the names of the tests to run start: each with a module, a type or a function. Empty to run them all.
  package var chosenNames: [String] = []
  /// Where the adapter may keep what lets its next run parse less.
  package var cacheFile: String?

  package static let packageName: String = "AdaptedApp"
  /// A target of the generated package that depends on all that needs no repair.
  package static let baseTarget: String = "_AppBase"
  /// The test module that gets a test for each preview, if the job has it.
  package static let previewTests: String = "_Previews"

  package init(library: String, modules: [Module]) {
    self.library = library
    self.modules = modules
  }
}
