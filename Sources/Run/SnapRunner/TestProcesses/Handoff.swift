import SnapDevices
import SnapFiles
import SnapModel
import SnapStore

/// What the command tells a test process that it starts, through one environment variable.
struct Handoff: Codable {
  static let variable: String = "TEMPURA_SNAP_HANDOFF"

  var mode: RunMode
  var lints: Bool?
  var root: String
  var snapshots: String
  var output: String
  /// The folder for this process's results, which the command then takes into its own.
  var results: String
  var tolerance: Tolerance
  var filters: [Glob]
  var shard: Shard?
  /// The values that flags chose. `Handoff+Text` stores them, and the version, beside the other properties.
  var axes: [Axis: [String]] = [:]
  /// For every process, its value of each axis that starts one, by the axis's field. The first process also takes any
  /// combination that only a test names.
  var slices: [[String: String]]
  var sliceIndex: Int = 0

  private enum CodingKeys: CodingKey {
    case mode, lints, root, snapshots, output, results, tolerance, filters, shard, slices, sliceIndex
  }

  init(_ project: Project, options: Run.Options, variants: [Variant], results: String) {
    (mode, root, snapshots, output) = (options.mode, project.root, project.snapshots, project.output)
    self.results = results
    lints = options.lints
    (tolerance, filters, shard) = (project.tolerance, options.selection.filters, options.selection.shard)
    var seen: Set<[String: String]> = []
    // A later axis that stays at its default is left out, so that the slices are those of the first release.
    let slicing = Axis.all.filter { axis in
      axis.startsProcess && (axis.isOriginal || variants.contains { $0.label[axis] != axis.defaultValue })
    }
    slices = variants.map { Self.slice(of: $0, along: slicing) }.filter { seen.insert($0).inserted }
    for axis in Axis.all { axes[axis] = options.selection.axes[axis] }
  }

  func load() throws(InputError) -> (Project, Run.Options) {
    var project = try Project.load(from: root, environment: [:])
    (project.snapshots, project.output, project.tolerance) = (snapshots, output, tolerance)
    var options = Run.Options(mode: mode)
    options.lints = lints ?? options.lints
    options.selection.filters = filters
    options.selection.shard = shard
    options.selection.axes = try Matrix(axes, in: project)
    return (project, options)
  }

  /// A command of another release may slice by fewer axes, so only those that a slice has are compared.
  func takes(_ variant: Variant) -> Bool {
    let own = slices.firstIndex { slice in
      Axis.all.allSatisfy { axis in slice[axis.field].map { $0 == variant.label[axis] } ?? true }
    }
    return (own ?? 0) == sliceIndex
  }

  private static func slice(of variant: Variant, along axes: [Axis]) -> [String: String] {
    Dictionary(uniqueKeysWithValues: axes.map { ($0.field, variant.label[$0]) })
  }
}

extension Project {
  /// One of the project file's own devices, or a built-in one.
  package func device(named name: String) throws(InputError) -> Device {
    if let own = matrix.devices?.first(where: { $0.id.lowercased() == name.lowercased() }) { return own }
    return try Device.named(name)
  }
}
