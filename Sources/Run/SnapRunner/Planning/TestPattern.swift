import SnapFiles

/// Names Swift tests: as they are listed, as `xcodebuild -only-testing` takes them, or without their module.
package struct TestPattern: Sendable {
  package let text: String

  package init(_ text: String) {
    self.text = text
  }

  /// The target, class or free function that it starts with, up to any wildcard.
  package var firstName: String {
    String(text.prefix { !"./(*?[\\".contains($0) }).replacing(" ", with: "_").replacing("-", with: "_")
  }

  /// `test` is as its library lists it, such as `Module.Class/test`. Swift Testing adds a list of parameters.
  package func matches(_ test: String) -> Bool {
    let parts = test.split(separator: ".", maxSplits: 1)
    let names = [test, parts.joined(separator: "/"), String(parts.last ?? "")]
    // Xcode makes a module's name from its target's.
    let patterns = [text, text.replacing(" ", with: "_").replacing("-", with: "_")].map { Glob($0) }
    return names.flatMap { [$0, String($0.prefix { $0 != "(" })] }.contains { name in
      patterns.contains { $0.matches(name) }
    }
  }
}
