import SnapModel

/// What an app's `Info.plist` and build settings say about how it is shown.
package struct AppSettings: Sendable {
  private let target: AppTarget?

  /// The keys whose values are followed, so that one which cannot be worked out is reported.
  private static let followedKeys: [String] = [
    "UIUserInterfaceStyle", "NSAccentColorName", "UIAppFonts", "UIStatusBarHidden",
    "UIViewControllerBasedStatusBarAppearance", "CFBundleDevelopmentRegion", "UIDesignRequiresCompatibility",
  ]
  private static let accentSetting: String = "ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME"

  fileprivate init(_ target: AppTarget?) {
    self.target = target
  }

  /// Whether any project, `.xcconfig` file or `Info.plist` was found.
  package var isKnown: Bool { target != nil }
  package var informationFile: ResourceFile? { target?.list }

  var developmentLanguage: String? {
    guard let text = texts(of: "CFBundleDevelopmentRegion", on: .phone).first else { return nil }
    let language = LanguageTag(text).description
    return language.isEmpty || language == LanguageTag.base ? nil : language
  }

  /// The languages that the app says it handles without `.lproj` folders.
  package var declaredLanguages: [String] { texts(of: "CFBundleLocalizations", on: .phone) }

  /// The name of the colour set that is the default tint.
  package func accentColorName(on idiom: Screen.Idiom) -> String? {
    let setting = target?.settings[Self.accentSetting].flatMap { $0.isEmpty || $0.contains("$") ? nil : $0 }
    return setting ?? texts(of: "NSAccentColorName", on: idiom).first
  }

  /// The names of the font files that the app registers at launch.
  package func fontFiles(on idiom: Screen.Idiom) -> [String] { texts(of: "UIAppFonts", on: idiom) }

  package func location(of key: String, on idiom: Screen.Idiom) -> SourceLocation? {
    target?.value(of: key, on: idiom)?.location
  }

  /// If not, a controller's `prefersStatusBarHidden` has no say.
  package func controllersSetStatusBar(on idiom: Screen.Idiom) -> Bool {
    flag("UIViewControllerBasedStatusBarAppearance", on: idiom) ?? true
  }

  /// What the app sees of a device's settings.
  package func applied(to device: Environment) -> Environment {
    var environment = device
    let screen = device.screen
    let style = texts(of: "UIUserInterfaceStyle", on: screen.idiom).first?.lowercased()
    environment.appearance = style.flatMap(Appearance.init) ?? device.appearance
    environment.keepsClassicLook = flag("UIDesignRequiresCompatibility", on: screen.idiom) ?? false
    if flag("UIStatusBarHidden", on: screen.idiom) == true, !controllersSetStatusBar(on: screen.idiom) {
      environment.screen.statusBarHeight = 0
      if screen.isTopInsetTheStatusBars { environment.screen.safeArea.top = 0 }
    }
    return environment
  }

  /// What the settings would change on this screen, and do not here.
  package func omissions(on screen: Screen) -> [Diagnostic] {
    guard let target else { return [] }
    var found: [InputError] = []
    if let failure = target.failure {
      found.append(InputError("the app's settings are not followed: \(failure.message)", at: failure.location))
    }
    let values =
      Self.followedKeys.map { ($0, target.value(of: $0, on: screen.idiom)) }
      + [(Self.accentSetting, target.value(ofSetting: Self.accentSetting))]
    for case (let key, let value?) in values {
      for text in value.texts where text.contains("$") && !text.contains("DEVELOPMENT_LANGUAGE") {
        let message = "\(key) is not followed: no project or .xcconfig file gives a value for '\(text)'"
        found.append(InputError(message, at: value.location))
      }
    }
    if flag("UIViewGroupOpacity", on: screen.idiom) == false {
      let message = "UIViewGroupOpacity is not followed: a translucent view fades together with its subviews"
      found.append(InputError(message, at: location(of: "UIViewGroupOpacity", on: screen.idiom)))
    }
    if let refusal = refusal(of: screen, by: target) { found.append(refusal) }
    return found.map(\.asOmission)
  }

  /// The snapshot is still taken, since a project keeps its set of them.
  private func refusal(of screen: Screen, by target: AppTarget) -> InputError? {
    if let family = target.value(ofSetting: "TARGETED_DEVICE_FAMILY")
      ?? target.value(of: "UIDeviceFamily", on: screen.idiom)
    {
      let numbers = family.texts.joined(separator: ",").split { $0 == "," || $0 == " " }.compactMap { Int($0) }
      if !numbers.isEmpty, !numbers.contains(screen.idiom == .pad ? 2 : 1) {
        let device = screen.idiom == .pad ? "an iPad" : "an iPhone"
        let message =
          "the app's device family (UIDeviceFamily) leaves out \(device), so iOS would never show it this way"
        return InputError(message, at: family.location)
      }
    }
    let key = "UISupportedInterfaceOrientations"
    let names = texts(of: key, on: screen.idiom)
    guard !names.isEmpty, !names.contains(where: { $0.lowercased().contains(screen.orientation.rawValue) }) else {
      return nil
    }
    return InputError(
      "\(key) leaves out \(screen.orientation.rawValue), so iOS would not turn the app this way",
      at: location(of: key, on: screen.idiom))
  }

  /// Without those that name a build setting whose value is not known.
  private func texts(of key: String, on idiom: Screen.Idiom) -> [String] {
    target?.value(of: key, on: idiom)?.texts.filter { !$0.isEmpty && !$0.contains("$") } ?? []
  }

  private func flag(_ key: String, on idiom: Screen.Idiom) -> Bool? {
    texts(of: key, on: idiom).first.map { ["true", "yes", "1"].contains($0.lowercased()) }
  }
}

extension ResourceLibrary {
  package var appSettings: AppSettings {
    foundSettings.withLock { found in
      let settings = found ?? AppSettings(appTarget)
      found = settings
      return settings
    }
  }
}
