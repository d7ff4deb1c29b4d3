// A simulator's pictures of iOS 26.1 or 26.2 confirm each figure in this folder, except those from a line that starts
// with "Unconfirmed" to the end of their part. Those are reported by others, or chosen by eye.
extension SystemLook {
  package static let ios26: SystemLook = SystemLook(
    version: "26.0",
    palette: .ios26,
    glass: .ios26,
    bar: .ios26,
    navigationBar: .ios26,
    toolbar: .ios26,
    tabBar: .ios26,
    barButton: .ios26,
    searchBar: .ios26,
    control: .ios26,
    toggle: .ios26,
    slider: .ios26,
    stepper: .ios26,
    segmentedControl: .ios26,
    textField: .ios26,
    configuredButton: .ios26,
    pageControl: .ios26,
    wheels: .ios26,
    datePicker: .ios26,
    list: .ios26,
    listContent: .ios26,
    hostedList: .ios26,
    table: .ios26,
    alert: .ios26,
    sheet: .ios26,
    popover: .ios26,
    screens: .ios26
  )
}
