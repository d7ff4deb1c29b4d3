import UIKit

extension ViewType {
  static let datePicker: ViewType = ViewType("datePicker", parent: .control, make: UIDatePicker()) {
    Property.keys(of: PropertyCatalogs.datePicker)
  }

  static let pickerView: ViewType = ViewType("pickerView", parent: .view, make: ListedPickerView()) {
    let component: ValueType<ListedPickerView.Component> = .object(
      "component",
      [.key("rows", .list(of: .text)) { $0.rows = $1 }, .key("selectedRow", .count) { $0.selectedRow = $1 }],
      make: { ListedPickerView.Component() })
    return [.key("components", .list(of: component)) { $0.show($1) }]
  }
}

/// A picker that is its own data source.
private final class ListedPickerView: UIPickerView, UIPickerViewDataSource, UIPickerViewDelegate {
  struct Component {
    var rows: [String] = []
    var selectedRow: Int = 0
  }

  private var listed: [Component] = []

  func show(_ components: [Component]) {
    listed = components
    (dataSource, delegate) = (self, self)
    reloadAllComponents()
    for (index, component) in components.enumerated() {
      selectRow(component.selectedRow, inComponent: index, animated: false)
    }
  }

  func numberOfComponents(in pickerView: UIPickerView) -> Int { listed.count }

  func pickerView(_ pickerView: UIPickerView, numberOfRowsInComponent component: Int) -> Int {
    listed[component].rows.count
  }

  func pickerView(_ pickerView: UIPickerView, titleForRow row: Int, forComponent component: Int) -> String? {
    listed[component].rows[row]
  }
}
