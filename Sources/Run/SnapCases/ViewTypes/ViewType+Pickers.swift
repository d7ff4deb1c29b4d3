import SnapRunner
import UIKit

extension ViewType {
  static let datePicker: ViewType = ViewType("datePicker", parent: .control, make: UIDatePicker()) {
    let modes: ValueType<UIDatePicker.Mode> = .choice(
      "date picker mode",
      ["time": .time, "date": .date, "dateAndTime": .dateAndTime, "countDownTimer": .countDownTimer])
    let styles: ValueType<UIDatePickerStyle> = .choice(
      "date picker style", ["automatic": .automatic, "wheels": .wheels, "compact": .compact, "inline": .inline])
    return [
      .key("datePickerMode", modes) { $0.datePickerMode = $1 },
      .key("preferredDatePickerStyle", styles) { $0.preferredDatePickerStyle = $1 },
      .key("date", .constant(.text) { try Context.date($0) }) { $0.date = $1 },
    ]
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
