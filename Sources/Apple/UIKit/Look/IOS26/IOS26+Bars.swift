import Foundation

extension SystemLook.Bar {
  package static let ios26: Self = SystemLook.changing(Self.ios18) {
    // Unconfirmed.
    $0.scrollEdge = SystemLook.ScrollEdge(
      blurRadius: 4, softAlpha: 0.85, softFade: 0.45, softOverhang: 16, hardAlpha: 0.9)
  }
}

extension SystemLook.NavigationBar {
  package static let ios26: Self = SystemLook.changing(Self.ios18) {
    $0.islandOverlap = 0
    $0.backOutset = 0
    // Unconfirmed.
    $0.heights = SystemLook.Heights(phone: 54, compactPhone: 54, pad: 54, padWithHomeButton: 54)
    $0.heightInSheet = 54
    $0.leastTop = 10
    $0.leastTopInSheet = 16
    $0.searchHeight = 60
    $0.titleGap = 12
    $0.titleOutset = 0
    $0.backFont = SystemLook.Font(size: 17, weight: .medium)
    $0.subtitles = SystemLook.Subtitles(
      titleFont: SystemLook.Font(size: 15, weight: .semibold), font: SystemLook.Font(size: 12, weight: .medium),
      largeFont: SystemLook.Font(size: 15, weight: .medium), largeHeight: 18)
  }
}

extension SystemLook.Toolbar {
  package static let ios26: Self = SystemLook.changing(Self.ios18) {
    $0.heightAboveHomeIndicator = 48
    // Unconfirmed.
    $0.heights = SystemLook.Heights(phone: 48, compactPhone: 48, pad: 48, padWithHomeButton: 48)
    $0.sideMargin = 28
    $0.leastBottomGap = 10
  }
}

extension SystemLook.TabBar {
  package static let ios26: Self = SystemLook.changing(Self.ios18) {
    $0.unselectedColor = .label
    $0.stackedFont = SystemLook.Font(size: 10, weight: .semibold)
    $0.iconBottomInset = 14
    $0.titleTopFromBottom = 19
    $0.floating = SystemLook.FloatingTabs(
      heights: (bar: 83, capsule: 62),
      sideMargin: 21,
      padding: 4,
      pitch: 86,
      // That of five items lies between its neighbours'.
      overlaps: [8, 8, 8, 13.33, 16, 18.4],
      // Unconfirmed.
      shortHeights: (bar: 64, capsule: 44),
      inlinePitch: 116,
      selectionFill: .pair(UIColor(white: 0, alpha: 0.07), UIColor(white: 1, alpha: 0.14)),
      gap: 8,
      accessoryHeight: 48,
      topHeights: (bar: 54, capsule: 44),
      topFont: SystemLook.Font(size: 17, weight: .medium),
      topPadding: 16
    )
    $0.inlineFont = SystemLook.Font(size: 13, weight: .medium)
    $0.compactFont = SystemLook.Font(size: 12, weight: .medium)
  }
}

extension SystemLook.BarButton {
  package static let ios26: Self = SystemLook.changing(Self.ios18) {
    $0.imagePadding = 7
    $0.capsules = SystemLook.Capsules(
      height: 44, heightInToolbar: 48, innerGap: 9, ink: .label,
      // Unconfirmed.
      gap: 12, prominentInk: .white)
    $0.font = SystemLook.Font(size: 17, weight: .medium)
    $0.titlePadding = 16
    $0.glyphs = [.done: .check, .cancel: .dismiss, .close: .dismiss, .undo: .undo, .redo: .redo]
  }
}

extension SystemLook.SearchBar {
  package static let ios26: Self = SystemLook.changing(Self.ios18) {
    // Unconfirmed.
    $0.height = 64
    $0.isGlass = true
    $0.docksAtBottom = true
    $0.stackedRowHeight = 44
    $0.fieldHeight = 44
    $0.fieldRadius = 22
    $0.font = SystemLook.Font(size: 17, weight: .medium)
    $0.iconInset = 12
    $0.textInset = 18
    $0.trailingButtonWidth = 36
    $0.trailingButtonStart = 42
  }
}
