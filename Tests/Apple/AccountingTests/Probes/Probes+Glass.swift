import UIKit

extension Probes {
  private static let area = CGRect(x: 20, y: 100, width: 120, height: 80)

  private static func place<View: UIView>(_ view: View, at frame: CGRect = area) -> View {
    view.frame = frame
    stage.controller.view.backgroundColor = .orange
    stage.controller.view.addSubview(view)
    return view
  }

  static func glass() {
    let glass = Subject(value: UIGlassEffect()) { _ = place(UIVisualEffectView(effect: $0)) }.onIOS26
    glass.probe { $0 = UIGlassEffect(style: drawn(.regular, .clear)) }
    glass.probe { $0.tintColor = drawn() }
    let container = Subject(value: UIGlassContainerEffect()) { effect in
      let holder = place(UIVisualEffectView(effect: effect))
      for x in [0, 60] {
        let piece = UIVisualEffectView(effect: UIGlassEffect())
        piece.frame = CGRect(x: x, y: 0, width: 50, height: 50)
        holder.contentView.addSubview(piece)
      }
    }
    container.onIOS26.probe { $0.spacing = reported(10, 20) }
  }

  static func corners() {
    let view = Subject<UIView> { place(Swatch(.red)) }.onIOS26
    view.probe { $0.cornerConfiguration = drawn(.corners(radius: 0), .capsule()) }
    let corners = Subject(value: UICornerConfiguration.capsule()) { place(Swatch(.red)).cornerConfiguration = $0 }
      .onIOS26
    let (small, large): (UICornerRadius, UICornerRadius) = (4, 30)
    corners.probe { $0 = UICornerConfiguration.capsule(maximumRadius: drawn(nil, 8)) }
    corners.probe { $0 = UICornerConfiguration.corners(radius: drawn(small, large)) }
    corners.probe { $0 = UICornerConfiguration.uniformCorners(radius: drawn(small, large)) }
    corners.probe {
      $0 = UICornerConfiguration.corners(
        topLeftRadius: drawn(small, large), topRightRadius: drawn(small, large), bottomLeftRadius: drawn(small, large),
        bottomRightRadius: drawn(small, large))
    }
    corners.probe {
      $0 = UICornerConfiguration.uniformEdges(topRadius: drawn(small, large), bottomRadius: drawn(small, large))
    }
    corners.probe {
      $0 = UICornerConfiguration.uniformEdges(leftRadius: drawn(small, large), rightRadius: drawn(small, large))
    }
    corners.probe {
      $0 = UICornerConfiguration.uniformTopRadius(
        drawn(small, large), bottomLeftRadius: drawn(small, large), bottomRightRadius: drawn(small, large))
    }
    corners.probe {
      $0 = UICornerConfiguration.uniformBottomRadius(
        drawn(small, large), topLeftRadius: drawn(small, large), topRightRadius: drawn(small, large))
    }
    corners.probe {
      $0 = UICornerConfiguration.uniformLeftRadius(
        drawn(small, large), topRightRadius: drawn(small, large), bottomRightRadius: drawn(small, large))
    }
    corners.probe {
      $0 = UICornerConfiguration.uniformRightRadius(
        drawn(small, large), topLeftRadius: drawn(small, large), bottomLeftRadius: drawn(small, large))
    }
    let radius = Subject(value: small) { place(Swatch(.red)).cornerConfiguration = .corners(radius: $0) }.onIOS26
    radius.probe { $0 = UICornerRadius.fixed(drawn(4, 30)) }
    radius.probe { $0 = UICornerRadius.containerConcentric(minimum: drawn(4, 30)) }
    radius.probe { $0 = UICornerRadius(integerLiteral: drawn(4, 30)) }
    radius.probe { $0 = UICornerRadius(floatLiteral: drawn(4, 30)) }
  }

  static func glassBars() {
    let picture = { UIBarButtonItem(systemItem: .add) }
    let button = Subject(value: picture()) { show(UIToolbar(), height: 48).items = [$0, picture()] }.onIOS26
    button.probe {
      $0.sharesBackground = drawn(true, false)
      $0.hidesSharedBackground = drawn()
      $0.badge = drawn(nil, .indicator())
    }
    let badge = Subject(value: UIBarButtonItem.Badge.count(1)) { badge in
      let item = picture()
      item.badge = badge
      show(UIToolbar(), height: 48).items = [item]
    }.onIOS26
    badge.probe { $0 = UIBarButtonItem.Badge.count(drawn(1, 2)) }
    badge.probe { $0 = UIBarButtonItem.Badge.string(drawn()) }
    badge.probe {
      $0.backgroundColor = drawn()
      $0.foregroundColor = drawn()
      $0.font = drawn()
    }

    let item = Subject<UINavigationItem> {
      let content = page("Title")
      show(root: UINavigationController(rootViewController: content))
      return content.navigationItem
    }.onIOS26
    let large = item.with { _ in navigation?.navigationBar.prefersLargeTitles = true }
    item.settled.probe {
      $0.subtitle = drawn()
      $0.subtitleView = reported(nil, UIView())
    }
    large.settled.probe {
      $0.largeTitle = drawn()
      $0.largeSubtitle = drawn()
      $0.largeSubtitleView = reported(nil, UIView())
    }
    item.with { $0.searchController = UISearchController() }.settled.probe {
      $0.searchBarPlacementAllowsToolbarIntegration = drawn(true, false)
    }
    func appearance(isLarge: Bool) -> Subject<UINavigationBarAppearance> {
      Subject(value: UINavigationBarAppearance()) { appearance in
        let content = page("Title")
        (content.navigationItem.subtitle, content.navigationItem.standardAppearance) = ("Below", appearance)
        show(root: UINavigationController(rootViewController: content)).navigationBar.prefersLargeTitles = isLarge
      }.onIOS26
    }
    let red: [NSAttributedString.Key: Any] = [.foregroundColor: UIColor.red]
    appearance(isLarge: false).probe { $0.subtitleTextAttributes = drawn([:], red) }
    appearance(isLarge: true).probe { $0.largeSubtitleTextAttributes = drawn([:], red) }

    let edge = Subject<UIScrollEdgeEffect> {
      let content = page("Title")
      show(root: UINavigationController(rootViewController: content))
      scrollUnderBars(in: content)
      let scroll = content.view.subviews.first as? UIScrollView ?? UIScrollView()
      let stripe = Swatch(.red)
      stripe.frame = CGRect(x: 0, y: 500, width: 100, height: 200)
      scroll.addSubview(stripe)
      return scroll.topEdgeEffect
    }
    edge.onIOS26.probe {
      $0.style = drawn(.soft, .hard)
      $0.isHidden = drawn()
    }
    Subject { UIScrollEdgeElementContainerInteraction() }.onIOS26.probe {
      $0.scrollView = reported(nil, stage.keep(UIScrollView()))
    }

    let tabs = Subject<UITabBarController> {
      let tabs = show(root: UITabBarController())
      tabs.viewControllers = [page("One")]
      return tabs
    }.onIOS26.settled
    let accessory = { UITabAccessory(contentView: Swatch(.red)) }
    tabs.probe { $0.bottomAccessory = drawn(nil, accessory()) }
    tabs.probe { $0.setBottomAccessory(drawn(nil, accessory()), animated: false) }
    tabs.probe { $0.bottomAccessory = UITabAccessory(contentView: drawn()) }
  }
}
