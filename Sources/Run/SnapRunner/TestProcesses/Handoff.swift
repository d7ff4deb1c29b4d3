import SnapDevices
import SnapFiles
import SnapModel
import SnapStore

/// What the command tells a test process that it starts, through one environment variable.
struct Handoff: Codable {
  static let variable: String = "TEMPURA_SNAP_HANDOFF"

  /// A package may depend on another release than the command's.
  var version: Int = RunRecord.currentVersion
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
  var devices: [String]?
  var orientations: [Orientation]?
  var locales: [String]?
  var appearances: [Appearance]?
  var textSizes: [TextSize]?
  /// Every process's device and locale. The first process also takes any pair that only a test names.
  var slices: [Slice]
  var sliceIndex: Int = 0

  struct Slice: Hashable, Codable {
    var device: String
    var locale: String

    init(_ variant: Variant) {
      device = variant.device.id
      locale = variant.locale
    }
  }

  init(_ project: Project, options: Run.Options, results: String) {
    let axes = options.selection.axes
    (mode, root, snapshots, output) = (options.mode, project.root, project.snapshots, project.output)
    self.results = results
    lints = options.lints
    (tolerance, filters, shard) = (project.tolerance, options.selection.filters, options.selection.shard)
    (devices, orientations, locales) = (axes.devices?.map(\.id), axes.orientations, axes.locales)
    (appearances, textSizes) = (axes.appearances, axes.textSizes)
    var seen: Set<Slice> = []
    slices = axes.overriding(project.matrix).variants.map(Slice.init).filter { seen.insert($0).inserted }
  }

  func load() throws(InputError) -> (Project, Run.Options) {
    var project = try Project.load(from: root, environment: [:])
    (project.snapshots, project.output, project.tolerance) = (snapshots, output, tolerance)
    var options = Run.Options(mode: mode)
    options.lints = lints ?? options.lints
    options.selection.filters = filters
    options.selection.shard = shard
    options.selection.axes.devices = try devices?.map { name throws(InputError) in try project.device(named: name) }
    options.selection.axes.orientations = orientations
    options.selection.axes.locales = locales
    options.selection.axes.appearances = appearances
    options.selection.axes.textSizes = textSizes
    return (project, options)
  }

  func takes(_ variant: Variant) -> Bool {
    (slices.firstIndex(of: Slice(variant)) ?? 0) == sliceIndex
  }
}

extension Project {
  /// One of the project file's own devices, or a built-in one.
  package func device(named name: String) throws(InputError) -> Device {
    if let own = matrix.devices?.first(where: { $0.id.lowercased() == name.lowercased() }) { return own }
    return try Device.named(name)
  }
}
