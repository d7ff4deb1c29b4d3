import Foundation

private var figures: SystemLook.Wheels { SystemLook.current.wheels }

@MainActor @preconcurrency
public protocol UIPickerViewDataSource: NSObjectProtocol {
  func numberOfComponents(in pickerView: UIPickerView) -> Int
  func pickerView(_ pickerView: UIPickerView, numberOfRowsInComponent component: Int) -> Int
}

@MainActor @preconcurrency
public protocol UIPickerViewDelegate: NSObjectProtocol {
  func pickerView(_ pickerView: UIPickerView, widthForComponent component: Int) -> CGFloat
  func pickerView(_ pickerView: UIPickerView, rowHeightForComponent component: Int) -> CGFloat
  func pickerView(_ pickerView: UIPickerView, titleForRow row: Int, forComponent component: Int) -> String?
  func pickerView(_ pickerView: UIPickerView, attributedTitleForRow row: Int, forComponent component: Int)
    -> NSAttributedString?
  func pickerView(_ pickerView: UIPickerView, viewForRow row: Int, forComponent component: Int, reusing view: UIView?)
    -> UIView
  func pickerView(_ pickerView: UIPickerView, didSelectRow row: Int, inComponent component: Int)
}

extension UIPickerViewDelegate {
  public func pickerView(_ pickerView: UIPickerView, widthForComponent component: Int) -> CGFloat {
    pickerView.evenWidth
  }
  public func pickerView(_ pickerView: UIPickerView, rowHeightForComponent component: Int) -> CGFloat {
    Wheel.rowHeight
  }
  public func pickerView(_ pickerView: UIPickerView, titleForRow row: Int, forComponent component: Int) -> String? {
    nil
  }
  public func pickerView(_ pickerView: UIPickerView, attributedTitleForRow row: Int, forComponent component: Int)
    -> NSAttributedString?
  { nil }
  public func pickerView(_ pickerView: UIPickerView, didSelectRow row: Int, inComponent component: Int) {}

  public func pickerView(
    _ pickerView: UIPickerView, viewForRow row: Int, forComponent component: Int, reusing view: UIView?
  ) -> UIView {
    let label = Wheel.label(self.pickerView(pickerView, titleForRow: row, forComponent: component))
    if let title = self.pickerView(pickerView, attributedTitleForRow: row, forComponent: component) {
      label.attributedText = title
    }
    return label
  }
}

open class UIPickerView: UIView {
  open weak var dataSource: (any UIPickerViewDataSource)? { didSet { setNeedsLayout() } }
  open weak var delegate: (any UIPickerViewDelegate)? { didSet { setNeedsLayout() } }
  open var showsSelectionIndicator: Bool = false
  private var selection: [Int: Int] = [:]
  private let wheels: WheelsView = WheelsView(frame: .zero)

  public override init(frame: CGRect) {
    super.init(frame: frame.size == .zero ? CGRect(origin: frame.origin, size: WheelsView.size) : frame)
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
  }

  override func setUpBuiltInParts() { addParts(wheels) }

  open var numberOfComponents: Int { max(dataSource?.numberOfComponents(in: self) ?? 0, 0) }

  open func numberOfRows(inComponent component: Int) -> Int {
    dataSource?.pickerView(self, numberOfRowsInComponent: component) ?? 0
  }

  open func rowSize(forComponent component: Int) -> CGSize {
    CGSize(
      width: delegate?.pickerView(self, widthForComponent: component) ?? evenWidth,
      height: delegate?.pickerView(self, rowHeightForComponent: component) ?? Wheel.rowHeight)
  }

  open func selectedRow(inComponent component: Int) -> Int {
    min(selection[component] ?? 0, numberOfRows(inComponent: component) - 1)
  }

  open func selectRow(_ row: Int, inComponent component: Int, animated: Bool) {
    selection[component] = max(row, 0)
    setNeedsLayout()
  }

  open func view(forRow row: Int, forComponent component: Int) -> UIView? { wheels.rowViews[[component, row]] }
  open func reloadAllComponents() { setNeedsLayout() }
  open func reloadComponent(_ component: Int) { setNeedsLayout() }

  open override var intrinsicContentSize: CGSize { WheelsView.size }
  open override func sizeThatFits(_ size: CGSize) -> CGSize { WheelsView.size }

  open override func layoutSubviews() {
    super.layoutSubviews()
    wheels.frame = bounds
    wheels.show(
      (0..<numberOfComponents).map { component in
        Wheel(
          rowSize: rowSize(forComponent: component), count: numberOfRows(inComponent: component),
          selection: selectedRow(inComponent: component)
        ) { row in
          self.delegate?.pickerView(self, viewForRow: row, forComponent: component, reusing: nil) ?? Wheel.label("?")
        }
      })
  }

  override class var elementName: String { "pickerView" }

  var evenWidth: CGFloat { max(bounds.width - figures.sideClearance, 0) / CGFloat(max(numberOfComponents, 1)) }
}
