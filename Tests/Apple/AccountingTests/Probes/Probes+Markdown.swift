import SnapAppSupport

extension Probes {
  static func markdown() {
    typealias Options = AttributedString.MarkdownParsingOptions
    let inline = Options(interpretedSyntax: .inlineOnly)
    let (damaged, inflected) = (Data([0x61, 0xFF]), "^[2 cat](inflect: true)")
    probe {
      let text = try AttributedString(markdown: drawn("# One", "# *One*"), options: drawn(Options(), inline))
      show(rich: NSAttributedString(text))
    }
    probe {
      let text = try AttributedString(
        markdown: drawn("# One", "# *One*"), including: \.foundation, options: drawn(Options(), inline))
      show(rich: NSAttributedString(text))
    }
    probe { show(rich: try NSAttributedString(markdown: drawn("# One", "# *One*"), options: drawn(Options(), inline))) }
    probe {
      let options = AttributedString.MarkdownParsingOptions(
        allowsExtendedAttributes: reported(false, true), interpretedSyntax: drawn(.full, .inlineOnly),
        failurePolicy: drawn(.returnPartiallyParsedIfPossible, .throwError))
      show(text: (try? NSAttributedString(markdown: Data("# \(inflected)".utf8) + damaged, options: options))?.string)
    }
    probe {
      var options = AttributedString.MarkdownParsingOptions()
      options.allowsExtendedAttributes = reported(false, true)
      options.interpretedSyntax = drawn(.full, .inlineOnly)
      options.failurePolicy = drawn(.returnPartiallyParsedIfPossible, .throwError)
      show(text: (try? NSAttributedString(markdown: Data("# \(inflected)".utf8) + damaged, options: options))?.string)
    }
  }
}
