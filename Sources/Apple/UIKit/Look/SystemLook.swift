import SnapModel

/// All that differs between releases of iOS: colours, heights, sizes, radii and insets. Lengths are in points.
///
/// `Parts` declares the figures, and a folder for each system gives their values. Views read `current` when they need
/// a figure, and keep none in a `static let`, since one process draws every system. It is a class so that reading one
/// figure does not copy the rest.
package final class SystemLook: Sendable {
  /// What `UIDevice.systemVersion` says.
  package let version: String
  package let palette: Palette
  package let materials: Materials
  /// Nil for a system that has none.
  package let glass: Glass?
  package let margins: Margins
  package let bar: Bar
  package let navigationBar: NavigationBar
  package let toolbar: Toolbar
  package let tabBar: TabBar
  package let barButton: BarButton
  package let searchBar: SearchBar
  package let control: Control
  package let toggle: Toggle
  package let slider: Slider
  package let stepper: Stepper
  package let segmentedControl: SegmentedControl
  package let textField: TextField
  package let button: Button
  package let configuredButton: ConfiguredButton
  package let pageControl: PageControl
  package let progressView: ProgressView
  package let activityIndicator: ActivityIndicator
  package let refreshControl: RefreshControl
  package let wheels: Wheels
  package let datePicker: DatePicker
  package let list: List
  package let listContent: ListContent
  package let hostedList: HostedList
  package let emptyState: EmptyState
  package let table: Table
  package let alert: Alert
  package let sheet: Sheet
  package let popover: Popover
  package let splitView: SplitView
  package let screens: Screens

  /// A system names only the parts in which it differs from iOS 18.
  package init(
    version: String = "18.0",
    palette: Palette = .ios18,
    materials: Materials = .ios18,
    glass: Glass? = nil,
    margins: Margins = .ios18,
    bar: Bar = .ios18,
    navigationBar: NavigationBar = .ios18,
    toolbar: Toolbar = .ios18,
    tabBar: TabBar = .ios18,
    barButton: BarButton = .ios18,
    searchBar: SearchBar = .ios18,
    control: Control = .ios18,
    toggle: Toggle = .ios18,
    slider: Slider = .ios18,
    stepper: Stepper = .ios18,
    segmentedControl: SegmentedControl = .ios18,
    textField: TextField = .ios18,
    button: Button = .ios18,
    configuredButton: ConfiguredButton = .ios18,
    pageControl: PageControl = .ios18,
    progressView: ProgressView = .ios18,
    activityIndicator: ActivityIndicator = .ios18,
    refreshControl: RefreshControl = .ios18,
    wheels: Wheels = .ios18,
    datePicker: DatePicker = .ios18,
    list: List = .ios18,
    listContent: ListContent = .ios18,
    hostedList: HostedList = .ios18,
    emptyState: EmptyState = .ios18,
    table: Table = .ios18,
    alert: Alert = .ios18,
    sheet: Sheet = .ios18,
    popover: Popover = .ios18,
    splitView: SplitView = .ios18,
    screens: Screens = .ios18
  ) {
    self.version = version
    self.palette = palette
    self.materials = materials
    self.glass = glass
    self.margins = margins
    self.bar = bar
    self.navigationBar = navigationBar
    self.toolbar = toolbar
    self.tabBar = tabBar
    self.barButton = barButton
    self.searchBar = searchBar
    self.control = control
    self.toggle = toggle
    self.slider = slider
    self.stepper = stepper
    self.segmentedControl = segmentedControl
    self.textField = textField
    self.button = button
    self.configuredButton = configuredButton
    self.pageControl = pageControl
    self.progressView = progressView
    self.activityIndicator = activityIndicator
    self.refreshControl = refreshControl
    self.wheels = wheels
    self.datePicker = datePicker
    self.list = list
    self.listContent = listContent
    self.hostedList = hostedList
    self.emptyState = emptyState
    self.table = table
    self.alert = alert
    self.sheet = sheet
    self.popover = popover
    self.splitView = splitView
    self.screens = screens
  }
}

extension SystemLook {
  package static let ios18: SystemLook = SystemLook()

  /// Takes the system's place while `withValue` runs, to show that views follow the look.
  package static let substitute: TaskLocal<SystemLook?> = TaskLocal(wrappedValue: nil)

  /// The look of the snapshot being taken.
  package static var current: SystemLook {
    let environment = RenderSession.current.environment
    return of(environment.keepsClassicLook ? .ios18 : environment.system)
  }

  /// That of the system that the app runs on, whichever look the app keeps.
  package static var ofDevice: SystemLook { of(RenderSession.current.environment.system) }

  /// For API that came with a later system than the look's.
  package static func absence(of what: String) -> String {
    "\(what) is drawn only in the look of ios26"
  }

  /// A part of an earlier system, with what a later one changes.
  static func changing<Part>(_ part: Part, _ change: (inout Part) -> Void) -> Part {
    var changed = part
    change(&changed)
    return changed
  }

  package static func of(_ system: SystemVersion) -> SystemLook {
    if let look = substitute.get() { return look }
    switch system {
    case .ios18: return ios18
    case .ios26: return ios26
    }
  }
}

extension UIColor {
  /// A colour that asks the look each time it is resolved, so that anyone may keep it.
  static func following(_ color: @escaping @Sendable (SystemLook) -> UIColor) -> UIColor {
    UIColor { _ in color(.current) }
  }
}
