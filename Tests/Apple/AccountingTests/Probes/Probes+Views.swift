import UIKit

extension Probes {
  /// With a subview that overhangs it.
  private static let view = Subject<UIView> { show(Swatch(.green)) }.with {
    let child = Swatch(.purple)
    child.frame.origin = point(5, -10)
    $0.addSubview(child)
  }.settled

  static func views() {
    probe { add(UIView(frame: drawn())).backgroundColor = .red }
    view.probe { $0.frame = drawn() }
    view.probe { $0.bounds = drawn() }
    view.probe { $0.center = drawn() }
    view.probe {
      $0.transform = drawn()
      $0.backgroundColor = drawn()
      $0.alpha = drawn(1, 0.5)
      $0.isHidden = drawn()
      $0.clipsToBounds = drawn()
    }
    view.probe { $0.mask = drawn(nil, Swatch(.black)) }
    view.probe {
      let child: UIView = $0.subviews[0]
      child.autoresizingMask = drawn(.flexibleWidth, .flexibleHeight)
      $0.autoresizesSubviews = drawn(true, false)
      $0.frame.size = CGSize(width: 290, height: 200)
    }
    let template = Subject<UIView> { show(UIImageView(image: UIImage.wedge.withRenderingMode(.alwaysTemplate))) }
    template.settled.probe {
      $0.contentMode = drawn(.center, .top)
      $0.tintColor = drawn()
      $0.tintAdjustmentMode = drawn(.normal, .dimmed)
    }
    let canvas = Subject<UIView> {
      let canvas = show(DrawingView())
      canvas.drawing = {
        UIColor.red.setFill()
        $0.fillEllipse(in: .box)
      }
      return canvas
    }
    canvas.probe { $0.isOpaque = drawn() }
    canvas.probe { $0.contentScaleFactor = drawn(2, 0.2) }
  }

  static func viewTree() {
    func tile(_ color: UIColor, _ x: CGFloat) -> UIView {
      let tile = Swatch(color)
      tile.frame.origin.x = x
      return tile
    }
    let parent = Subject { show(UIView()) }.with {
      [tile(.red, 0), tile(.blue, 10), tile(.cyan, 20)].forEach($0.addSubview)
    }
    parent.probe { $0.addSubview(drawn()) }
    parent.probe { $0.insertSubview(drawn(tile(.green, 30), tile(.gray, 30)), at: drawn(0, 3)) }
    parent.probe {
      $0.insertSubview(drawn(tile(.green, 30), tile(.gray, 30)), aboveSubview: drawn($0.subviews[0], $0.subviews[2]))
    }
    parent.probe {
      $0.insertSubview(drawn(tile(.green, 15), tile(.gray, 15)), belowSubview: drawn($0.subviews[2], $0.subviews[0]))
    }
    parent.probe { $0.bringSubviewToFront(drawn($0.subviews[0], $0.subviews[1])) }
    parent.probe { $0.sendSubviewToBack(drawn($0.subviews[1], $0.subviews[2])) }
    parent.probe { $0.exchangeSubview(at: drawn(0, 1), withSubviewAt: drawn(2, 1)) }
  }

  static func margins() {
    let view = Subject<UIView> { show(Swatch(.yellow)) }.with { fill($0.layoutMarginsGuide, of: $0) }.settled
    view.probe { $0.layoutMargins = drawn() }
    view.probe { $0.directionalLayoutMargins = drawn() }
    view.probe {
      $0.frame.origin = .zero
      $0.preservesSuperviewLayoutMargins = drawn()
      $0.insetsLayoutMarginsFromSafeArea = drawn()
    }
    view.probe {
      $0.directionalLayoutMargins = NSDirectionalEdgeInsets.samples.1
      $0.semanticContentAttribute = drawn(.unspecified, .forceRightToLeft)
    }
    view.probe { $0.layoutMargins = UIEdgeInsets(top: drawn(), left: drawn(), bottom: drawn(), right: drawn()) }
    view.probe {
      $0.layoutMargins.top = drawn()
      $0.layoutMargins.left = drawn()
      $0.layoutMargins.bottom = drawn()
      $0.layoutMargins.right = drawn()
    }
    view.probe {
      $0.directionalLayoutMargins = NSDirectionalEdgeInsets(
        top: drawn(), leading: drawn(), bottom: drawn(), trailing: drawn())
    }
    view.probe {
      $0.directionalLayoutMargins.top = drawn()
      $0.directionalLayoutMargins.leading = drawn()
      $0.directionalLayoutMargins.bottom = drawn()
      $0.directionalLayoutMargins.trailing = drawn()
    }
  }

  static func traits() {
    let view = Subject<UIView> { show(TraitLabel(), height: 300) }.settled
    view.probe { $0.overrideUserInterfaceStyle = drawn(.light, .dark) }
    var night = UIView().traitOverrides
    night.userInterfaceStyle = .dark
    view.probe { $0.traitOverrides = drawn(UIView().traitOverrides, night) }
    view.probe {
      $0.traitOverrides.userInterfaceStyle = drawn(.light, .dark)
      $0.traitOverrides.userInterfaceIdiom = drawn(.phone, .pad)
      $0.traitOverrides.userInterfaceLevel = drawn(.base, .elevated)
      $0.traitOverrides.horizontalSizeClass = drawn(.compact, .regular)
      $0.traitOverrides.verticalSizeClass = drawn(.compact, .regular)
      $0.traitOverrides.layoutDirection = drawn(.leftToRight, .rightToLeft)
      $0.traitOverrides.preferredContentSizeCategory = drawn(.small, .large)
      $0.traitOverrides.displayScale = drawn(2, 3)
    }
    view.probe { $0.traitOverrides.accessibilityContrast = reported(.normal, .high) }
    view.probe { $0.traitOverrides.legibilityWeight = reported(.regular, .bold) }
    let controller = Subject { stage.controller }.with { _ in show(TraitLabel(), height: 300) }.settled
    controller.probe { $0.overrideUserInterfaceStyle = drawn(.light, .dark) }
    controller.probe { $0.traitOverrides = drawn(UIView().traitOverrides, night) }

    let traits = Subject(value: light) { show(text: TraitLabel.text(of: $0)) }
    traits.probe {
      $0 = UITraitCollection(traitsFrom: [
        UITraitCollection(userInterfaceStyle: drawn(.light, .dark)),
        UITraitCollection(userInterfaceIdiom: drawn(.phone, .pad)),
        UITraitCollection(userInterfaceLevel: drawn(.base, .elevated)),
        UITraitCollection(horizontalSizeClass: drawn(.compact, .regular)),
        UITraitCollection(verticalSizeClass: drawn(.compact, .regular)),
        UITraitCollection(layoutDirection: drawn(.leftToRight, .rightToLeft)),
        UITraitCollection(preferredContentSizeCategory: drawn(.small, .large)),
        UITraitCollection(accessibilityContrast: drawn(.normal, .high)),
        UITraitCollection(legibilityWeight: drawn(.regular, .bold)), UITraitCollection(displayScale: drawn(2, 3)),
      ])
    }
    traits.probe { $0 = UITraitCollection(traitsFrom: drawn([light], [dark])) }
    traits.probe { $0 = UITraitCollection(displayGamut: reported(.unspecified, .SRGB)) }
    Subject { UITraitCollection().asOverrides }.probe { $0.displayGamut = reported(.unspecified, .SRGB) }
    traits.probe { $0 = UITraitCollection(mutations: drawn({ _ in }, { $0.displayScale = 3 })) }
    traits.probe { $0 = $0.modifyingTraits(drawn({ _ in }, { $0.displayScale = 3 })) }
    traits.probe { $0.performAsCurrent(drawn({}, { mark() })) }
    probe {
      UITraitCollection.current = drawn(light, dark)
      show(color: UIColor(cgColor: UIColor.label.cgColor))
    }
    view.probe {
      let (style, scale): (UITrait, UITrait) = (UITraitUserInterfaceStyle.self, UITraitDisplayScale.self)
      typealias Handler = (UIView, UITraitCollection) -> Void
      let (red, blue): (Handler, Handler) = ({ _, _ in mark(.red) }, { _, _ in mark(.blue) })
      $0.registerForTraitChanges(drawn([style], [scale]), handler: drawn(red, blue))
      $0.overrideUserInterfaceStyle = .dark
    }
  }

  /// An animation is drawn at its end.
  static func animations() {
    let (still, moving): (() -> Void, () -> Void) = ({}, { mark(.blue) })
    let done: (Bool) -> Void = { _ in add(Swatch(.red)) }
    let later = blank.finishing { _ in stage.pass(3) }
    later.probe { _ in UIView.performWithoutAnimation(drawn(still, moving)) }
    later.probe { _ in UIView.animate(withDuration: 1, animations: drawn(still, moving)) }
    later.probe { _ in UIView.animate(withDuration: 1, animations: drawn(still, moving), completion: drawn(done, nil)) }
    later.probe { _ in
      UIView.animate(
        withDuration: 1, delay: 0, options: drawn([], .repeat), animations: drawn(still, moving),
        completion: drawn(done, nil))
    }
    later.probe { _ in
      UIView.animate(
        withDuration: 1, delay: 0, usingSpringWithDamping: 1, initialSpringVelocity: 0, options: drawn([], .repeat),
        animations: drawn(still, moving), completion: drawn(done, nil))
    }
    later.probe { _ in
      UIView.animate(
        springDuration: 1, options: drawn([], .repeat), animations: drawn(still, moving), completion: drawn(done, nil))
    }
    later.probe { _ in
      UIView.animateKeyframes(
        withDuration: 1, delay: 0, options: drawn([], .repeat), animations: drawn(still, moving),
        completion: drawn(done, nil))
      UIView.addKeyframe(withRelativeStartTime: 0, relativeDuration: 1, animations: drawn(still, { mark(.green) }))
    }
    later.probe { _ in
      UIView.transition(
        with: UIView(), duration: 1, options: drawn([], .repeat), animations: drawn(still, moving),
        completion: drawn(done, nil))
    }
    later.probe { _ in
      let (old, other, new) = (show(Swatch(.green)), show(Swatch(.cyan), width: 50), Swatch(.gray, height: 300))
      UIView.transition(
        from: drawn(old, other), to: drawn(new, Swatch(.blue, height: 300)), duration: 1,
        options: drawn([], .showHideTransitionViews), completion: drawn({ _ in hang(Swatch(.red)) }, nil))
    }
    animators()
  }

  private static func animators() {
    let (still, moving): (() -> Void, () -> Void) = ({}, { mark(.blue) })
    let done: (UIViewAnimatingPosition) -> Void = { _ in add(Swatch(.red)) }
    let idle = Subject { UIViewPropertyAnimator(duration: 1, curve: .linear) { mark(.green) } }
    let started = idle.finishing {
      $0.startAnimation()
      stage.pass(3)
    }
    started.probe { $0 = UIViewPropertyAnimator(duration: 1, curve: .linear, animations: drawn(still, moving)) }
    started.probe { $0 = UIViewPropertyAnimator(duration: 1, dampingRatio: 1, animations: drawn(still, moving)) }
    started.probe {
      $0 = UIViewPropertyAnimator(
        duration: 1, controlPoint1: .zero, controlPoint2: .zero, animations: drawn(still, moving))
    }
    started.probe { $0.addAnimations(drawn(still, moving)) }
    started.probe { $0.addAnimations(drawn(still, moving), delayFactor: 0.5) }
    started.probe { $0.addCompletion(drawn({ _ in }, done)) }
    started.probe {
      $0.addCompletion(done)
      $0.pausesOnCompletion = drawn()
    }
    started.probe { $0.isReversed = drawn() }
    idle.probe { $0.fractionComplete = reported(1, 0.5) }
    idle.probe {
      $0.addCompletion(done)
      $0.startAnimation()
      $0.stopAnimation(alwaysReported(false))
      $0.finishAnimation(at: alwaysReported(.start))
    }
    blank.finishing { _ in stage.pass(3) }.probe { _ in
      UIViewPropertyAnimator.runningPropertyAnimator(
        withDuration: 1, delay: 0, animations: drawn(still, moving), completion: drawn(done, nil))
    }
  }

  static func windows() {
    let window = Subject { stage.keep(UIWindow(frame: .box)) }.with {
      $0.rootViewController = page()
      $0.isHidden = false
    }
    window.probe { $0.rootViewController = drawn() }
    window.probe { $0.isHidden = drawn() }
    window.probe { $0.windowLevel = drawn(.alert, .normal - 1) }
    window.probe { $0.windowLevel = UIWindow.Level(drawn(1, -1)) }
    window.probe { $0.windowScene = drawn($0.windowScene, nil) }
  }

  static func controllers() {
    let controller = Subject { show(root: page()) }.settled
    controller.probe { $0.additionalSafeAreaInsets = drawn() }
    controller.with { $0.view.layoutMargins = .zero }.probe { $0.viewRespectsSystemMinimumLayoutMargins = drawn() }
    Subject(UIViewController.init) { show(root: $0) }.probe { $0.view = drawn() }
    controller.probe {
      let child = page("Child", .red)
      $0.addChild(drawn(child, page()))
      for child in $0.children { $0.view.addSubview(child.view) }
    }
    controller.probe {
      let pages = [page("", .red), page("", .green), page("", .blue), page("", .cyan)]
      for (index, child) in pages.enumerated() {
        $0.addChild(child)
        child.view.frame = CGRect(x: index * 50, y: 0, width: 50, height: 50)
        if index < 2 { $0.view.addSubview(child.view) }
      }
      let view: UIView = $0.view
      $0.transition(
        from: drawn(pages[0], pages[1]), to: drawn(pages[2], pages[3]), duration: 1,
        animations: drawn(nil, { view.alpha = 0.5 }), completion: drawn(nil, { _ in view.isHidden = true }))
      stage.pass(2)
    }
  }
}

/// Stands for an app's view that lays itself out by its traits.
private final class TraitLabel: UILabel {
  static func text(of traits: UITraitCollection) -> String {
    let values: [Any] = [
      traits.userInterfaceStyle, traits.userInterfaceIdiom, traits.userInterfaceLevel, traits.horizontalSizeClass,
      traits.verticalSizeClass, traits.layoutDirection, traits.preferredContentSizeCategory.rawValue,
      traits.accessibilityContrast, traits.legibilityWeight, traits.displayScale,
    ]
    return values.map { "\($0)" }.joined(separator: " ")
  }

  override func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {
    super.traitCollectionDidChange(previousTraitCollection)
    (numberOfLines, textColor, text) = (0, .red, Self.text(of: traitCollection))
  }
}
