import Foundation
import SnapBuild
import SnapFiles
import SnapModel
import SnapRunner
import SnapStore

/// What `init --ci` adds to a repository: a short job, and a copy of the action or template that it uses.
struct CIJob {
  enum Service: String {
    case github, gitlab
  }

  private let service: Service
  private let release: String?
  private let repository: Folder
  /// The project's folder, from the repository's root.
  private let folder: String
  /// The action or template and its script, by path in the repository.
  private var copies: [(file: String, bytes: [UInt8])] = []

  private static let variable: String = "TEMPURA_SNAP_RELEASE"
  private static let pipelineFile: String = ".gitlab-ci.yml"

  private var jobFile: String {
    service == .github ? ".github/workflows/snapshots.yml" : ".gitlab/snapshots.yml"
  }

  /// Nil unless the flags ask for one. It writes nothing yet, so that a refusal leaves no half of a set-up.
  init?(_ invocation: Invocation, for project: Project) throws(InputError) {
    release = invocation[.release]
    guard let service = invocation[.ci].flatMap(Service.init) else {
      guard release == nil else { throw InputError("\(Option.release.name) needs \(Option.ci.name)") }
      return nil
    }
    self.service = service
    let above = sequence(first: project.root) { $0 == "/" ? nil : FilePath.parent(of: $0) }
    repository = project.folder(at: above.first { FilePath.exists($0 + "/.git") } ?? project.root)
    folder = FilePath.relative(project.root, to: repository.path)
    // Both services expand what follows a dollar, wherever it stands.
    if let text = [folder, release ?? ""].first(where: { $0.contains("$") || $0.contains(where: \.isNewline) }) {
      throw InputError("'\(text)' cannot stand in a job, since it has a dollar sign or a line break")
    }
    let home = service == .github ? ".github/actions/tempura-snap" : ".gitlab/tempura-snap"
    let library = project.folder(at: try Toolkit().library)
    for name in [service == .github ? "action.yml" : "gitlab.yml", "job"] {
      guard let bytes = try library.read("ci/" + name) else {
        throw InputError("cannot find \(library.path)/ci/\(name); install \(Tool.name) again")
      }
      copies.append(("\(home)/\(name)", bytes))
    }
  }

  /// The copies are ours to renew. The job is the team's once it is there.
  func write(buildsSwift: Bool) throws(InputError) {
    for (file, bytes) in copies { try write(bytes, to: file) }
    guard !FilePath.exists(repository.path + "/" + jobFile) else {
      return Console.output.line("kept", .dim, repository.label(of: jobFile))
    }
    // Debian 12's fonts and libraries decide the pixels.
    let image = buildsSwift ? "swift:6.3-bookworm" : "buildpack-deps:bookworm-scm"
    let lines = service == .github ? workflow(image: image) : pipelineJob(image: image)
    try write(Array(lines.map { $0 + "\n" }.joined().utf8), to: jobFile)
    if service == .gitlab { try includeInPipeline() }
    guard release == nil else { return }
    Console.output.line("Set the CI variable \(Self.variable) to the URL of a \(Tool.name) .deb or tarball.")
  }

  private func workflow(image: String) -> [String] {
    let attributes = String(decoding: (try? repository.read(".gitattributes")) ?? [], as: UTF8.self)
    let checkout =
      attributes.contains("filter=lfs")
      ? ["- run: apt-get update && apt-get install -y git-lfs", "- uses: actions/checkout@v4", "  with: {lfs: true}"]
      : ["- uses: actions/checkout@v4"]
    var action = ["- uses: ./.github/actions/tempura-snap", "  with:"]
    action.append("    release: " + (release.map(Self.quoted) ?? "${{ vars.\(Self.variable) }}"))
    if folder != "." { action.append("    directory: " + Self.quoted(folder)) }
    let head = [
      "name: Snapshots", "on: [pull_request]", "permissions: {contents: read}", "jobs:", "  verify:",
      "    runs-on: ubuntu-latest", "    container: \(image)", "    steps:",
    ]
    return head + (checkout + action).map { "      " + $0 }
  }

  private func pipelineJob(image: String) -> [String] {
    var variables = release.map { ["    \(Self.variable): \(Self.quoted($0))"] } ?? []
    if folder != "." { variables.append("    TEMPURA_SNAP_DIRECTORY: " + Self.quoted(folder)) }
    let job = [
      "include:", "  - local: .gitlab/tempura-snap/gitlab.yml", "", "snapshots:", "  extends: .tempura-snap",
      "  image: \(image)",
    ]
    return job + (variables.isEmpty ? [] : ["  variables:"] + variables)
  }

  private func includeInPipeline() throws(InputError) {
    guard let present = try repository.read(Self.pipelineFile) else {
      return try write(Array("include:\n  - local: \(jobFile)\n".utf8), to: Self.pipelineFile)
    }
    if String(decoding: present, as: UTF8.self).contains(jobFile) { return }
    Console.output.line(
      "Add `- local: \(jobFile)` under `include:` in \(Self.pipelineFile). The job runs in the `test` stage.")
  }

  private func write(_ bytes: [UInt8], to file: String) throws(InputError) {
    try repository.write(bytes, to: file)
    Console.output.line("wrote", .green, repository.label(of: file))
  }

  /// A JSON string is a YAML one too.
  private static func quoted(_ text: String) -> String {
    String(decoding: StoredJSON.encode(text), as: UTF8.self)
  }
}
