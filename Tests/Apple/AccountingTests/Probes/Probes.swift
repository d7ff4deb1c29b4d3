/// Each probe marks the values that it varies as `drawn`, `reported` or `alwaysReported`. A mark stands directly as an
/// argument or as the right side of an assignment, which is how `SettingNames` knows what it is for.
@MainActor enum Probes {
  static func all(in project: SampleProject) {
    let groups: [@MainActor () -> Void] = [
      transforms, paths, bezierPaths, contextShapes, contextState, gradients, drawnImages, imageContexts, layers,
      shapeAndGradientLayers, layerAnimations, colors, images, symbols, imageViews, views, viewTree, margins, traits,
      animations, windows, controllers, anchors, constraints, stacks, scrollViews, fonts, paragraphs, drawnText, labels,
      textLayers, textFields, textViews, standIns, runtime, formatters, barButtons, toolbars, navigationBars,
      navigationItems, tabBars, tabControllers, searchBars, searchControllers, navigationControllers, pageControllers,
      splitControllers, presentation, alerts, controls, proxies, buttons, buttonConfigurations, indicators, pickers,
      segments, valueControls, tables, tableCells, collections, collectionCells, listContent, diffableSources,
      flowLayouts, listLayouts, compositionalItems, compositionalSections, emptyStates, markdown, itemGroups,
      systemPickers, dataDetectors, glass, corners, glassBars,
    ]
    for group in groups { group() }
    resources(in: project)
    SwiftUIProbes.all(in: project)
  }
}
