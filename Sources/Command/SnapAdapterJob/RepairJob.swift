import SnapModel

/// One of the compiler's errors, at a place in a copy.
package struct CompilerError: Codable, Hashable, Sendable {
  /// As the compiler calls it: the original file, or the copy where the code is generated.
  package var location: SourceLocation
  package var message: String
  /// The compiler's name for this kind of error.
  package var identifier: String
  /// The name whose absence is the cause, if that is known.
  package var missing: String?

  package init(_ message: String, identifier: String, at location: SourceLocation) {
    (self.message, self.identifier, self.location) = (message, identifier, location)
  }
}

/// The record of one change that made a copy build.
package struct Repair: Codable, Hashable, Sendable {
  package enum Kind: String, Codable, Sendable {
    /// Code was replaced by a trap.
    case trap
    /// A property's first value was replaced by a trap that waits until it is read.
    case initialValue
    case declaration, override, conformance, attribute
    /// A method has a placeholder in its signature, and so no longer meets a requirement of that name.
    case requirement
  }

  package var kind: Kind
  /// The dotted name of the type that holds it.
  package var owner: String?
  /// Such as `layout(in:)`. For a conformance, the protocol. Empty for what has no name.
  package var name: String
  /// In the original file. Nil in generated code.
  package var location: SourceLocation?
  package var error: String
  package var missing: String?
  /// The names of those that went with an extension.
  package var members: [String] = []
  /// Whether a test went with it.
  package var losesTests: Bool = false

  package init(
    _ kind: Kind, owner: String?, name: String, at location: SourceLocation?, error: String, missing: String?
  ) {
    (self.kind, self.owner, self.name) = (kind, owner, name)
    (self.location, self.error, self.missing) = (location, error, missing)
  }

  package var fullName: String { [owner ?? "", name].filter { !$0.isEmpty }.joined(separator: ".") }
  package var baseName: String { String(name.prefix { $0 != "(" }) }
}

/// A type that stands for a missing one, so that the declarations which name it can stay. It can have no instance.
package struct Placeholder: Codable, Hashable, Sendable {
  package enum Kind: Int, Codable, Sendable {
    // Of several uses, the last of these decides.
    case plain, superclass, classProtocol, anyProtocol
  }

  /// With dots, for one that is nested.
  package var name: String
  package var kind: Kind
  package var argumentCount: Int
  /// False once its own declaration has failed to build.
  package var isUsable: Bool = true

  package init(name: String, kind: Kind, argumentCount: Int) {
    (self.name, self.kind, self.argumentCount) = (name, kind, argumentCount)
  }
}

/// Asks the adapter to change the copies in which the compiler found errors. Copies go by their absolute paths.
package struct RepairJob: Codable, Sendable {
  package var errors: [String: [CompilerError]]
  package var placeholders: [Placeholder]
  package var placeholderFile: String
  /// The names of its own, and of those in the modules below.
  package var visiblePlaceholders: [String] = []
  package var isTest: Bool = false
  /// Whether the compiler left the bodies out, so that no error is about one.
  package var isOfSignatures: Bool = false
  /// Whether to replace whole bodies, where replacing statements has not come to an end.
  package var isCoarse: Bool = false

  package init(errors: [String: [CompilerError]], placeholders: [Placeholder], placeholderFile: String) {
    (self.errors, self.placeholders, self.placeholderFile) = (errors, placeholders, placeholderFile)
  }
}

/// Asks the adapter to mark the code that may have meant a declaration which is no longer what it was.
package struct DoubtJob: Codable, Sendable {
  package struct Module: Codable, Sendable {
    package var name: String
    package var files: [String]
    package var isTest: Bool = false
    /// Its name, and those of the modules below it.
    package var visible: [String] = []
    package var repairs: [Repair] = []
    package var placeholders: [String] = []

    package init(name: String, files: [String]) {
      (self.name, self.files) = (name, files)
    }
  }

  package var library: String
  /// The folder that warnings name files from.
  package var root: String
  package var modules: [Module]

  package init(library: String, root: String, modules: [Module]) {
    (self.library, self.root, self.modules) = (library, root, modules)
  }
}

/// Asks the adapter to mark some files of a module whose doubts are known.
package struct MarkJob: Codable, Sendable {
  package var root: String
  package var files: [String]
  package var doubtful: [Repair]

  package init(root: String, files: [String], doubtful: [Repair]) {
    (self.root, self.files, self.doubtful) = (root, files, doubtful)
  }
}

/// What one of these jobs changed.
package struct RepairResult: Codable, Sendable {
  package var files: [String: String] = [:]
  package var repairs: [String: [Repair]] = [:]
  package var placeholders: [Placeholder] = []
  /// For each module of a `DoubtJob`, what its code is marked for using.
  package var doubtful: [String: [Repair]] = [:]
  /// Errors that Xcode would give too, and that no trap may hide.
  package var syntaxErrors: [CompilerError] = []

  package init() {}
}
