import Foundation
import SnapInterfaceBuilder
import SnapModel

extension NibLoader {
  /// A top-level view or cell, complete and connected.
  package func loadView(_ element: InterfaceElement, appliesGlobalTint: Bool = true) -> UIView {
    let view = view(for: element)
    if appliesGlobalTint { applyGlobalTint(to: view) }
    view.keep(self)
    finishLoading()
    return view
  }

  func view(for element: InterfaceElement) -> UIView {
    context.countView(at: location(element.line))
    if let custom = customObject(for: element) as? UIView { return custom }
    let view = baseView(for: element)
    configure(view, from: element)
    return view
  }

  /// Gives a view its properties, subviews and constraints. A part that UIKit places keeps its own frame.
  func configure(_ view: UIView, from element: InterfaceElement, isPlacedByUIKit: Bool = false) {
    register(view, for: element)
    if let id = element.id { view.snapshotID = id }
    view.sourceLocation = location(element.line)
    view.isUnloadedCustomClass = isCanvas && element.customClass != nil
    if isCanvas { reportUnloadedClass(of: element) }
    if isCanvas, let id = element.id {
      CanvasNotes.current.value.views.insert(id)
      if document.outletDestinations.contains(id) { CanvasNotes.current.value.outlets.insert(id) }
    }
    if !isPlacedByUIKit { place(view, as: element) }
    if !element.isCell, element.key != "contentView" { ViewProperties.applyDefaults(of: element, to: view) }
    registerGuides(of: view, from: element)
    // Nothing inside a stand-in shows, and it has reported that already.
    let isStandIn = view is UIStandInView || view is _UIStandInBase
    applyProperties(of: element) { try ViewProperties.apply($0, to: view) || isStandIn }
    ViewProperties.finish(element, on: view)
    if isCanvas { applyPlaceholderSize(of: element, to: view) }
    addSubviews(of: element, to: view)
    addConstraints(of: element, to: view)
    attachListContent(of: element, to: view)
    if let segue = element.list("connections").first(where: { $0["kind"] == "embed" }) {
      pendingEmbeds.append((segue, view))
    }
  }

  func applyGlobalTint(to view: UIView) {
    guard let tint = document.root.child(key: "tintColor"), view.ownTintColor == nil else { return }
    let property = InterfaceProperty(name: "tintColor", line: tint.line, element: tint)
    view.tintColor = try? NibValue(property: property, owner: document.root, loader: self).color()
  }

  /// An object's own class may change anything, so the picture is only that of its base class.
  func reportUnloadedClass(of element: InterfaceElement) {
    guard let name = element.customClass, Self.builtInClass(named: name) == nil,
      context.isFirstReport(of: "class " + name)
    else { return }
    let message = "the code of '\(name)' is not running, so it is drawn as a plain <\(element.kind)>"
    report(.unloadedClass, message, line: element.line, id: element.id)
  }

  private func baseView(for element: InterfaceElement) -> UIView {
    switch element.kind {
    case "view", "containerView": UIView()
    case "label": UILabel()
    case "button": UIButton()
    case "stackView": UIStackView()
    case "imageView": UIImageView()
    case "textField": UITextField()
    case "textView": UITextView()
    case "scrollView": UIScrollView()
    case "switch": UISwitch()
    case "slider": UISlider()
    case "stepper": UIStepper()
    case "segmentedControl": UISegmentedControl()
    case "pageControl": UIPageControl()
    case "progressView": UIProgressView()
    case "activityIndicatorView": UIActivityIndicatorView()
    case "datePicker": UIDatePicker()
    case "pickerView": UIPickerView()
    case "searchBar": UISearchBar()
    case "visualEffectView": UIVisualEffectView(effect: nil)
    case "navigationBar": UINavigationBar()
    case "toolbar": UIToolbar()
    case "tabBar": UITabBar()
    case "tableView": UITableView(frame: .zero, style: tableStyle(of: element))
    case "tableViewCell": UITableViewCell(style: cellStyle(of: element), reuseIdentifier: element["reuseIdentifier"])
    case "collectionView": UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
    case "collectionViewCell": UICollectionViewCell()
    case "collectionReusableView": UICollectionReusableView()
    default: standIn(for: element)
    }
  }

  /// An app that imports the view's framework gets that class, so that its outlets connect.
  private func standIn(for element: InterfaceElement) -> UIView {
    let known = isCanvas ? nil : InterfaceRegistry.class(named: element.className, module: nil)
    return (known?.type as? _UIStandInBase.Type)?.instantiate() ?? UIStandInView(title: element.className)
  }

  private func place(_ view: UIView, as element: InterfaceElement) {
    if element.key == "contentView" {
      // Its subviews' frames were saved for this size, and UIKit resizes it from here. Inside a view that Auto Layout
      // places, the saved size is that view's, and as stale.
      guard let parent = view.superview, !parent.translatesAutoresizingMaskIntoConstraints else {
        view.frame = CGRect(element.child(key: "frame")?.rect ?? .zero)
        return
      }
      parent.frame = CGRect(Rect(size: element.sizeImpliedByFramedSubviews))
      view.frame = parent.bounds
      return
    }
    if element.isPlacedByAutoLayout {
      view.translatesAutoresizingMaskIntoConstraints = false
      view.frame = CGRect(Rect(size: element.sizeImpliedByFramedSubviews))
      return
    }
    view.frame = CGRect(element.child(key: "frame")?.rect ?? .zero)
    guard let saved = element.child(key: "autoresizingMask") else { return }
    let flags: KeyValuePairs<String, UIView.AutoresizingMask> = [
      "flexibleMinX": .flexibleLeftMargin, "widthSizable": .flexibleWidth, "flexibleMaxX": .flexibleRightMargin,
      "flexibleMinY": .flexibleTopMargin, "heightSizable": .flexibleHeight, "flexibleMaxY": .flexibleBottomMargin,
    ]
    view.autoresizingMask = flags.reduce([]) { saved.flag($1.key) ? $0.union($1.value) : $0 }
  }

  private func applyPlaceholderSize(of element: InterfaceElement, to view: UIView) {
    if element["placeholderIntrinsicWidth"] != nil || element["placeholderIntrinsicHeight"] != nil {
      // Xcode writes "infinite" for an axis with no size.
      view.placeholderIntrinsicSize = CGSize(
        width: element.number("placeholderIntrinsicWidth") ?? UIView.noIntrinsicMetric.native,
        height: element.number("placeholderIntrinsicHeight") ?? UIView.noIntrinsicMetric.native)
    } else if let size = element.id.flatMap({ document.resources.designableSizes[$0] }) {
      view.placeholderIntrinsicSize = CGSize(size)
      (view as? UILabel)?.adoptDesignedFont(naturalSize: CGSize(size))
    }
  }

  private func addSubviews(of element: InterfaceElement, to parent: UIView) {
    let installed = Set(traits.installed("subviews", of: element).map(ObjectIdentifier.init))
    for child in element.list("subviews") where !context.hasFailed {
      if let part = builtInPart(child, of: element) {
        configure(part, from: child, isPlacedByUIKit: true)
      } else if !installed.contains(ObjectIdentifier(child)) {
        child.walk { uninstalled.insert($0.id) }
        uninstalled.remove(nil)
        retained.append(view(for: child))
      } else if let stack = parent as? UIStackView {
        stack.addArrangedSubview(view(for: child))
      } else {
        parent.addSubview(view(for: child))
      }
    }
  }

  /// The label or image view of a cell in a built-in style, which Xcode saves among the content view's subviews.
  private func builtInPart(_ child: InterfaceElement, of content: InterfaceElement) -> UIView? {
    guard let saved = document.object(id: content["tableViewCell"]), let id = child.id,
      let cell = object(id: saved.id) as? UITableViewCell
    else { return nil }
    switch id {
    case saved["textLabel"]: return cell.textLabel
    case saved["detailTextLabel"]: return cell.detailTextLabel
    case saved["imageView"]: return cell.imageView
    default: return nil
    }
  }
}

extension UIResponder {
  /// Keeps a loader, data source or other helper alive for as long as this responder.
  func keep(_ helper: AnyObject) {
    let attachments = nibAttachment as? NibAttachments ?? NibAttachments()
    attachments.helpers.append(helper)
    nibAttachment = attachments
  }

  func kept<Helper>(_ type: Helper.Type) -> Helper? {
    (nibAttachment as? NibAttachments)?.helpers.lazy.compactMap { $0 as? Helper }.first
  }
}

private final class NibAttachments {
  var helpers: [AnyObject] = []
}
