import SnapSession

extension AttributedString {
  public struct MarkdownParsingOptions: Sendable {
    public enum FailurePolicy: Int, Sendable { case throwError, returnPartiallyParsedIfPossible }
    public enum InterpretedSyntax: Int, Sendable { case full, inlineOnly, inlineOnlyPreservingWhitespace }

    public var allowsExtendedAttributes: Bool
    public var interpretedSyntax: InterpretedSyntax
    public var failurePolicy: FailurePolicy
    public var languageCode: String?

    public init(
      allowsExtendedAttributes: Bool = false, interpretedSyntax: InterpretedSyntax = .full,
      failurePolicy: FailurePolicy = .throwError, languageCode: String? = nil
    ) {
      (self.allowsExtendedAttributes, self.interpretedSyntax) = (allowsExtendedAttributes, interpretedSyntax)
      (self.failurePolicy, self.languageCode) = (failurePolicy, languageCode)
    }
  }

  public init(markdown: String, options: MarkdownParsingOptions = MarkdownParsingOptions(), baseURL: URL? = nil) throws
  {
    self = try MarkdownReader.read(markdown, options: options, baseURL: baseURL)
  }

  public init<Scope: AttributeScope>(
    markdown: String, including scope: KeyPath<AttributeScopes, Scope.Type>,
    options: MarkdownParsingOptions = MarkdownParsingOptions(), baseURL: URL? = nil
  ) throws {
    try self.init(markdown: markdown, including: Scope.self, options: options, baseURL: baseURL)
  }

  public init<Scope: AttributeScope>(
    markdown: String, including scope: Scope.Type, options: MarkdownParsingOptions = MarkdownParsingOptions(),
    baseURL: URL? = nil
  ) throws {
    self = try MarkdownReader.read(markdown, options: options, baseURL: baseURL, scope: MarkdownScope(scope))
  }

  /// Any text is valid Markdown, so the only failure is data that is not UTF-8.
  public init(markdown: Data, options: MarkdownParsingOptions = MarkdownParsingOptions(), baseURL: URL? = nil) throws {
    if options.failurePolicy == .throwError, String(validating: markdown, as: UTF8.self) == nil {
      throw CocoaError(.formatting)
    }
    try self.init(markdown: String(decoding: markdown, as: UTF8.self), options: options, baseURL: baseURL)
  }

  /// The translation is read as inline Markdown. What is interpolated into it is not.
  public init(
    localized text: String.LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale? = nil,
    comment: StaticString? = nil, _file file: String = #filePath
  ) {
    var text = text
    text.arguments = text.arguments.map(Self.verbatim)
    let markdown = String(localized: text, table: table, bundle: bundle, locale: locale, _file: file)
    let options = MarkdownParsingOptions(
      allowsExtendedAttributes: true, interpretedSyntax: .inlineOnlyPreservingWhitespace)
    self = (try? AttributedString(markdown: markdown, options: options)) ?? AttributedString(markdown)
  }

  private static func verbatim(_ argument: Any) -> Any {
    guard let rich = argument as? AttributedString else {
      return (argument as? any StringProtocol).map { MarkdownSource.verbatim(String($0)) } ?? argument
    }
    let plain = String(rich.characters)
    if rich != AttributedString(plain) {
      RenderSession.current.report(.ignoredProperty, "'\(plain)' loses its attributes when it is interpolated")
    }
    return MarkdownSource.verbatim(plain)
  }
}

extension NSAttributedString {
  public convenience init(
    markdown: String, options: AttributedString.MarkdownParsingOptions = .init(), baseURL: URL? = nil
  ) throws {
    self.init(try AttributedString(markdown: markdown, options: options, baseURL: baseURL))
  }

  public convenience init(
    markdown: Data, options: AttributedString.MarkdownParsingOptions = .init(), baseURL: URL? = nil
  ) throws {
    self.init(try AttributedString(markdown: markdown, options: options, baseURL: baseURL))
  }
}
