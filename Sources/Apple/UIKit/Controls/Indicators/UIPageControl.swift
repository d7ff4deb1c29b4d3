import Foundation
import SnapModel

private var figures: SystemLook.PageControl { SystemLook.current.pageControl }

open class UIPageControl: UIControl {
  public enum BackgroundStyle: Int, Sendable { case automatic, prominent, minimal }

  open var numberOfPages: Int {
    get { storedNumberOfPages }
    set { storedNumberOfPages = newValue }
  }
  private var storedNumberOfPages: Int = 0 {
    didSet {
      storedNumberOfPages = max(storedNumberOfPages, 0)
      currentPage = min(currentPage, storedNumberOfPages)
      contentDidChange()
    }
  }

  open var currentPage: Int {
    get { storedCurrentPage }
    set { storedCurrentPage = newValue }
  }
  private var storedCurrentPage: Int = 0 {
    didSet { storedCurrentPage = max(0, min(storedCurrentPage, numberOfPages - 1)) }
  }
  open var hidesForSinglePage: Bool = false
  open var pageIndicatorTintColor: UIColor?
  open var currentPageIndicatorTintColor: UIColor?
  open var backgroundStyle: BackgroundStyle = .automatic
  open var preferredIndicatorImage: UIImage?
  open var preferredCurrentPageIndicatorImage: UIImage?
  open var allowsContinuousInteraction: Bool = true
  open var defersCurrentPageDisplay: Bool = false
  private var images: [Int: UIImage] = [:]
  private var currentImages: [Int: UIImage] = [:]

  override func setUpBuiltInParts() { hugContent(along: .vertical) }

  open func indicatorImage(forPage page: Int) -> UIImage? { images[page] }
  open func setIndicatorImage(_ image: UIImage?, forPage page: Int) { images[page] = image }
  open func setCurrentPageIndicatorImage(_ image: UIImage?, forPage page: Int) { currentImages[page] = image }
  open func updateCurrentPageDisplay() {}

  open func size(forNumberOfPages pageCount: Int) -> CGSize {
    CGSize(width: pageCount > 0 ? figures.pitch * CGFloat(pageCount) + figures.padding : 0, height: figures.height)
  }

  open override var intrinsicContentSize: CGSize { size(forNumberOfPages: numberOfPages) }
  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

  override class var elementName: String { "pageControl" }

  override func paintContent(into items: inout [DisplayItem]) {
    guard numberOfPages > (hidesForSinglePage ? 1 : 0) else { return }
    let brush = Brush(self)
    let count = min(numberOfPages, max(Int((bounds.width / figures.pitch).limited(from: 0, to: 1000)), 3))
    let first = max(0, min(currentPage - count / 2, numberOfPages - count))
    let row = bounds.centering(CGSize(width: figures.pitch * CGFloat(count), height: figures.plateHeight))
    if backgroundStyle == .prominent {
      items.append(brush.fill(row.insetBy(dx: -figures.plateOutset, dy: 0), figures.plateFill, radius: row.height / 2))
    }
    for index in 0..<count {
      let (page, isCurrent) = (first + index, first + index == currentPage)
      let cell = CGRect(
        x: row.minX + figures.pitch * CGFloat(index), y: row.minY, width: figures.pitch, height: row.height)
      let color =
        isCurrent
        ? currentPageIndicatorTintColor ?? figures.currentDotColor : pageIndicatorTintColor ?? figures.dotColor
      let currentImage = isCurrent ? currentImages[page] ?? preferredCurrentPageIndicatorImage : nil
      if let image = currentImage ?? images[page] ?? preferredIndicatorImage {
        items += brush.image(image.preferringTemplate, in: directed(cell), mode: .center, tint: color)
      } else {
        let hasMoreBeyond = index == 0 && first > 0 || index == count - 1 && page < numberOfPages - 1
        let side: CGFloat = hasMoreBeyond ? figures.endDotSide : figures.dotSide
        items.append(brush.fill(directed(cell.centering(CGSize(width: side, height: side))), color, radius: side))
      }
    }
  }

  override func describe(in captured: inout CapturedView) {
    super.describe(in: &captured)
    captured.style.value = "\(min(currentPage + 1, numberOfPages)) of \(numberOfPages)"
  }
}
