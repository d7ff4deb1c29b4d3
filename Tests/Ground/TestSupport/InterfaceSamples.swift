/// Wraps fragments of XML as Xcode would. A fragment starts on line 2.
package enum InterfaceSamples {
  package static func xib(_ objects: String, after trailer: String = "") -> String {
    "<document targetRuntime=\"iOS.CocoaTouch\"><objects>\n\(objects)\n</objects>\(trailer)</document>"
  }

  /// Each scene's objects start on a new line.
  package static func storyboard(_ scenes: String..., initial: String? = nil, after trailer: String = "") -> String {
    let start = initial.map { " initialViewController=\"\($0)\"" } ?? ""
    let body = scenes.map { "<scene><objects>\($0)</objects></scene>" }.joined(separator: "\n")
    return "<document targetRuntime=\"iOS.CocoaTouch\"\(start)><scenes>\n\(body)\n</scenes>\(trailer)</document>"
  }

  /// A controller with the given segues, each written as `KIND DESTINATION`.
  package static func scene(
    _ id: String, _ kind: String = "viewController", _ attributes: String = "", segues: [String] = [],
    body: String = ""
  ) -> String {
    let links = segues.map { segue in
      let words = segue.split(separator: " ")
      let isRelationship = words[0].hasSuffix("Controller") || words[0].hasSuffix("Controllers")
      let kind = isRelationship ? "kind=\"relationship\" relationship=\"\(words[0])\"" : "kind=\"\(words[0])\""
      return "<segue destination=\"\(words[1])\" \(kind) identifier=\"to-\(words[1])\" id=\"\(id)-\(words[1])\"/>"
    }
    return "<\(kind) id=\"\(id)\" \(attributes)>\(body)<connections>\(links.joined())</connections></\(kind)>"
  }
}
