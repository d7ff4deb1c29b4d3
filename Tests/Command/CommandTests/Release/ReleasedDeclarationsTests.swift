import XCTest

/// The guard on released declarations, over a small library that the real compiler builds.
final class ReleasedDeclarationsTests: XCTestCase {
  private static let manifest = """
    // swift-tools-version: 6.2
    import PackageDescription
    let package = Package(
      name: "Kit", products: [.library(name: "Kit", targets: ["Kit"])], targets: [.target(name: "Kit")])
    """

  private static let released = """
    public protocol Named {}
    public protocol Source { func count() -> Int }
    open class Base { public init(frame: Int) {}; open func layOut() {} }
    open class Label: Base, Named {
      open var alpha: Double = 1
      open var lines: Int = 1
      public var tag: Int = 0
      public let kind: Int = 0
      public func show(at index: Int, animated: Bool = true) {}
      open func draw() {}
      open override func layOut() {}
      public func _hidden() {}
    }
    public enum Style { case plain, bold }
    public func | (left: Style, right: Style) -> Style { left }
    prefix operator ..!
    public prefix func ..! (style: Style) -> Style { style }
    extension Int { public var doubled: Int { self * 2 } }
    """

  private func build(_ files: [String: String], in project: TestProject) throws {
    try? project.remove("Sources")
    for (name, text) in files { try project.write(text, to: "Sources/Kit/\(name).swift") }
    let output = ".build/debug/Modules"
    try project.shell(
      "mkdir -p \(output) && swiftc -module-name Kit -package-name kit -parse-as-library -wmo Sources/Kit/*.swift "
        + "-emit-module -emit-module-path \(output)/Kit.swiftmodule"
    ).expect(0)
  }

  private func release() throws -> TestProject {
    let project = try TestProject(settings: nil)
    try project.write(Self.manifest, to: "Package.swift")
    try build(["All": Self.released], in: project)
    try project.checkRelease("declarations", "--renew").expect(0)
    return project
  }

  private func edited(_ changes: KeyValuePairs<String, String>) -> String {
    changes.reduce(Self.released) { text, change in
      XCTAssertTrue(text.contains(change.key), change.key)
      return text.replacing(change.key, with: change.value)
    }
  }

  func testWhatAUserCannotTellIsAllowed() throws {
    let project = try release()
    let source = edited([
      "open var alpha: Double = 1": "open var alpha: Double { get { 1 } set {} }",
      "public let kind: Int = 0": "public var kind: Int { 0 }",
      "public var tag: Int = 0": "open var tag: Int = 0 { didSet {} }",
      "public func show(at index: Int, animated: Bool = true) {}": "",
      "open override func layOut() {}": "public func added() {}",
      "public func _hidden() {}": "",
      "open class Label: Base, Named": "open class Middle: Base, Named {}\nopen class Label: Middle",
      "func count() -> Int": "func count() -> Int; func title() -> Int",
    ])
    let other = """
      extension Label { public func show(at position: Int, animated: Bool = true) {} }
      extension Source { public func title() -> Int { 0 } }
      """
    try build(["Renamed": source, "Other": other], in: project)
    try project.checkRelease("declarations").expect(0)
  }

  func testEachKindOfBreakIsNamedUntilItIsExcepted() throws {
    let project = try release()
    let source = edited([
      "alpha: Double": "alpha: Float",
      "open var lines": "open package(set) var lines",
      "public var tag: Int = 0": "public internal(set) var tag: Int = 0 { didSet {} }",
      "open func draw": "public func draw",
      "Base, Named {": "Base { public init() { super.init(frame: 0) }",
      "animated: Bool = true": "animated: Bool",
      "plain, bold": "plain",
      "public var doubled": "package var doubled",
      "func count() -> Int": "func count() -> Int; func title() -> Int",
    ])
    try build(["All": source], in: project)
    let breaches: KeyValuePairs = [
      "Int.doubled | var doubled: Int": "has gone",
      "Label | is Named": "no longer holds",
      "Label.alpha | var alpha: Double | open set": "is now: var alpha: Float",
      "Label.draw() | func draw() | open": "has lost: open",
      "Label.init(frame:) | init(frame: Int) | designated": "has gone",
      "Label.lines | var lines: Int | open set": "has lost: set",
      "Label.show(at:animated:) | func show(at: Int, animated: Bool = true)":
        "is now: func show(at: Int, animated: Bool)",
      "Label.tag | var tag: Int | set": "has lost: set",
      "Style.bold | case bold": "has gone",
      "Source.title() | func title() -> Int | requirement":
        "is a new requirement of a released protocol, with no default",
    ]
    let printed = try project.checkRelease("declarations").expect(1).errors.split(separator: "\n").dropLast()
    XCTAssertEqual(printed.map(String.init), breaches.flatMap { ["Kit | \($0)", "    \($1)"] })

    let exceptions = "# Heading\n\n# As Apple has them.\n" + breaches.map { "Kit | \($0.key)\n" }.joined()
    try project.write(exceptions, to: ".ci/released/declarations-exceptions.txt")
    try project.checkRelease("declarations").expect(0, saying: "10 excepted")

    try project.remove(".build/debug")
    try project.checkRelease("declarations").expect(2, saying: "are the libraries built?")
  }
}
