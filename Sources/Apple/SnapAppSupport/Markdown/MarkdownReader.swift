import SnapModel
import SnapSession

/// Turns Markdown into an attributed string. As on iOS, nothing but `presentationIntent` parts one block from the next.
struct MarkdownReader {
  /// A node whose end has not come yet.
  private struct OpenNode {
    var attributes: AttributeContainer
    var nextChildNumber: Int = 0
    /// For an image, how many pieces came before it.
    var piecesBeforeImage: Int?
  }

  private let options: AttributedString.MarkdownParsingOptions
  private let baseURL: URL?
  private var text: AttributedString = AttributedString()
  private var pieceCount: Int = 0
  private var blockCount: Int = 0
  private var parents: [OpenNode] = []
  private var current: OpenNode = OpenNode(attributes: AttributeContainer())

  static func read(
    _ markdown: String, options: AttributedString.MarkdownParsingOptions, baseURL: URL?, scope: MarkdownScope? = nil
  ) throws -> AttributedString {
    var (source, extended) = MarkdownSource.withoutExtendedAttributes(markdown, marksSpans: scope != nil)
    for list in extended where options.allowsExtendedAttributes && scope == nil {
      RenderSession.current.report(.ignoredProperty, "the Markdown attributes (\(list)) are ignored")
    }
    if options.interpretedSyntax != .full {
      source = MarkdownSource.withoutBlocks(source, preservesWhitespace: options.interpretedSyntax != .inlineOnly)
    }
    var reader = MarkdownReader(options: options, baseURL: baseURL)
    reader.current.attributes.languageIdentifier = options.languageCode
    do {
      for event in try MarkdownLibrary.events(in: source) {
        if case .start(let node) = event { reader.start(node) } else { reader.end() }
      }
    } catch {
      // An app's `try?` would hide it, and show other text than on iOS.
      RenderSession.current.fail(error)
      throw error
    }
    try scope?.apply(extended, to: &reader.text)
    return reader.text
  }

  private mutating func start(_ node: MarkdownNode) {
    var opened = OpenNode(attributes: current.attributes)
    switch node {
    case .text(let piece, let intent):
      let isKeptBreak =
        options.interpretedSyntax == .inlineOnlyPreservingWhitespace
        && !intent.isDisjoint(with: [.softBreak, .lineBreak])
      return isKeptBreak ? append("\n", current.attributes) : append(piece, attributes(adding: intent))
    case .leaf(let kind, let piece):
      return append(piece, attributes(inNewBlock: kind))
    case .span(let intent):
      opened.attributes = attributes(adding: intent)
    case .link(let address):
      opened.attributes.link = URL(string: MarkdownSource.restored(address), relativeTo: baseURL)
    case .image(let address):
      opened.attributes.imageURL = URL(string: MarkdownSource.restored(address), relativeTo: baseURL)
      opened.piecesBeforeImage = pieceCount
    case .block(let kind, let first):
      opened = OpenNode(attributes: attributes(inNewBlock: kind), nextChildNumber: first)
    case .numbered(let kind):
      opened.attributes = attributes(inNewBlock: kind(current.nextChildNumber))
      current.nextChildNumber += 1
    }
    parents.append(current)
    current = opened
  }

  private mutating func end() {
    // An image with no description still needs a character to carry its address.
    if current.piecesBeforeImage == pieceCount { append("\u{FFFC}", current.attributes) }
    current = parents.popLast() ?? current
  }

  private mutating func append(_ piece: String, _ attributes: AttributeContainer) {
    text.append(AttributedString(MarkdownSource.restored(piece), attributes: attributes))
    pieceCount += 1
  }

  private func attributes(adding intent: InlinePresentationIntent) -> AttributeContainer {
    var attributes = current.attributes
    if !intent.isEmpty { attributes.inlinePresentationIntent = intent.union(attributes.inlinePresentationIntent ?? []) }
    return attributes
  }

  private mutating func attributes(inNewBlock kind: PresentationIntent.Kind) -> AttributeContainer {
    var attributes = current.attributes
    guard options.interpretedSyntax == .full else { return attributes }
    blockCount += 1
    attributes.presentationIntent = PresentationIntent(
      kind, identity: blockCount, parent: attributes.presentationIntent)
    return attributes
  }
}
