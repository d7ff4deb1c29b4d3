import SnapModel

/// Users' text, made safe for each place where it is shown.
extension String {
  /// For XML's text and attributes.
  var escapedForXML: String {
    escaped { "<>&\"'\n".unicodeScalars.contains($0) ? "&#\($0.value);" : nil }
  }

  /// For one line of Markdown, in a table or not. A character reference is never markup.
  var escapedForMarkdown: String {
    escaped { "\\`*_{}[]()<>#!|&~$@:".unicodeScalars.contains($0) ? "&#\($0.value);" : nil }
      .replacing("www.", with: "www&#46;")
  }

  /// For a message in one of GitHub's workflow commands, or the value of one of its properties.
  func escapedForWorkflow(isProperty: Bool = false) -> String {
    escaped { scalar in
      switch scalar {
      case "%": "%25"
      case "\n": "%0A"
      case ":" where isProperty: "%3A"
      case "," where isProperty: "%2C"
      default: nil
      }
    }
  }

  /// What has no replacement, and is a control character or is not allowed in XML, is spelled out.
  private func escaped(by replacement: (Unicode.Scalar) -> String?) -> String {
    var text = ""
    for scalar in unicodeScalars {
      if let replaced = replacement(scalar) {
        text += replaced
      } else if scalar.steersDisplay || scalar.properties.isNoncharacterCodePoint {
        text += scalar.escaped(asASCII: true)
      } else {
        text.unicodeScalars.append(scalar)
      }
    }
    return text
  }
}
