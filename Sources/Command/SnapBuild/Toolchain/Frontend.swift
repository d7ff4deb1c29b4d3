import Foundation
import SnapFiles
import SnapModel

/// The compiler proper, with the flags that its driver makes of a module's.
///
/// The driver takes a fifth of a small check's time, and has no flag to check only some files. So it is asked once.
struct Frontend: Sendable {
  private static let emptyFile: String = "signatures/Empty.swift"
  /// A check is short, and spends a tenth of its time on first touching small pages.
  private static let largePages: [String: String] = ["GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"]

  private let executable: String
  private let flags: [String]
  private let work: Folder

  /// Nil where the driver describes its job in another form.
  init?(driver: String, flags: [String], work: Folder) throws(InputError) {
    try work.update([], at: Self.emptyFile)
    let task = ["-typecheck", "\(work.path)/\(Self.emptyFile)"]
    let job = try ChildProcess(command: [driver, "-###", "-wmo"] + task + flags).output()
    let words = Self.words(in: job ?? "")
    guard words.dropFirst().starts(with: ["-frontend"] + task) else { return nil }
    (executable, self.flags, self.work) = (words[0], Array(words.dropFirst(task.count + 2)), work)
  }

  /// Returns whether there was no error.
  func run(_ arguments: [String], log: inout CompilerLog) throws(InputError) -> Bool {
    let list = "signatures/\(UUID().uuidString).arguments"
    let quoted = (flags + arguments).map {
      "\"" + $0.replacing("\\", with: "\\\\").replacing("\"", with: "\\\"") + "\"\n"
    }
    try work.write(Array(quoted.joined().utf8), to: list)
    defer { try? work.remove(list) }
    let command = [executable, "-frontend", "@\(work.path)/\(list)"]
    let ending = try ChildProcess(command: command, environment: Self.largePages).run { line in
      log.read(line)
      return true
    }
    return ending == .exited(0)
  }

  /// The driver quotes as for a shell, but leaves an empty word as nothing between two spaces.
  private static func words(in line: String) -> [String] {
    var words = [""]
    var isQuoted = false
    var rest = line.unicodeScalars[...]
    while let scalar = rest.popFirst() {
      switch scalar {
      case "'": isQuoted.toggle()
      case " " where !isQuoted: words.append("")
      case "\\" where !isQuoted: words[words.count - 1].unicodeScalars.append(rest.popFirst() ?? scalar)
      default: words[words.count - 1].unicodeScalars.append(scalar)
      }
    }
    return words
  }
}
