/// The attributes and elements that never change a still picture, and those that are structure and not properties.
package enum InertProperties {
  package static func contains(_ name: String) -> Bool { names.contains(name) }

  static func describesObjectWithoutID(_ kind: String) -> Bool { anonymousObjects.contains(kind) }

  private static let anonymousObjects: Set<String> = [
    "variation", "state", "segment", "buttonConfiguration", "backgroundConfiguration", "listContentConfiguration",
    "navigationBarAppearance", "tabBarAppearance", "toolbarAppearance", "textAttributes", "attributes",
    "paragraphStyle", "view",
  ]

  private static let names: Set<String> = Set(
    [structure, editor, interaction, typing, presentation, drawingHints].flatMap {
      $0.split(whereSeparator: \.isWhitespace).map(String.init)
    })

  private static let structure: String = """
    id key customClass customModule customModuleProvider sceneMemberID connections userDefinedRuntimeAttributes
    subviews constraints mask frame autoresizingMask translatesAutoresizingMaskIntoConstraints fixedFrame catalog
    safeArea contentLayoutGuide frameLayoutGuide keyboard layoutGuides storyboardIdentifier reuseIdentifier
    placeholderIntrinsicWidth placeholderIntrinsicHeight
    """

  private static let editor: String = """
    userLabel userComments colorLabel canvasLocation misplaced ambiguous verifyAmbiguity propertyAccessControl
    simulatedTopBarMetrics simulatedBottomBarMetrics simulatedStatusBarMetrics simulatedDestinationMetrics
    simulatedOrientationMetrics freeformSize customSize restorationIdentifier
    useStoryboardIdentifierAsRestorationIdentifier autoresizesArchivedViewToFullSize
    """

  private static let interaction: String = """
    multipleTouchEnabled exclusiveTouch gestureRecognizers keyCommands menu showsMenuAsPrimaryAction toolTip
    changesSelectionAsPrimaryAction pointerInteraction springLoaded showsTouchWhenHighlighted continuous autorepeat
    wraps momentary reversesTitleShadowWhenHighlighted adjustsImageWhenHighlighted bounces bouncesZoom
    delaysContentTouches canCancelContentTouches directionalLockEnabled keyboardDismissMode indicatorStyle
    showsHorizontalScrollIndicator showsVerticalScrollIndicator scrollIndicatorInsets minimumZoomScale
    maximumZoomScale allowsSelection allowsMultipleSelection allowsSelectionDuringEditing prefetchingEnabled
    allowsMultipleSelectionDuringEditing showsSelectionImmediatelyOnTouchBegin clearsSelectionOnViewWillAppear
    hidesAccessoryWhenEditing shouldIndentWhileEditing editingAccessoryType showsReorderControl focusStyle
    sectionIndexMinimumDisplayRowCount sectionIndexColor sectionIndexBackgroundColor refreshControl
    sectionIndexTrackingBackgroundColor largeContentSizeImage largeContentSizeImageInsets showsLargeContentViewer
    defersCurrentPageDisplay hidesBarsOnSwipe hidesBarsOnTap hidesBarsWhenKeyboardAppears presentsWithGesture
    selectionFollowsFocus installsStandardGestureForInteractiveMovement
    """

  private static let typing: String = """
    clearsOnBeginEditing allowsEditingTextAttributes usesAttributedText hasAttributedTitle findInteractionEnabled
    NSOriginalFont NSLanguage
    """

  private static let presentation: String = """
    modalTransitionStyle definesPresentationContext providesPresentationContextTransitionStyle
    modalPresentationCapturesStatusBarAppearance wantsFullScreenLayout interactionActivityTrackingBaseName
    """

  private static let drawingHints: String = "opaque clearsContextBeforeDrawing contentStretch"
}
