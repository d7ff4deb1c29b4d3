import SnapFiles
import SnapStore

/// One HTML file that needs no other but its images.
///
/// Users' text reaches it only as JSON, which the scripts put into text nodes, so none of it is ever markup.
struct Page {
  /// What `base.js` needs to know of an axis.
  private struct AxisEntry: Encodable {
    let field: String
    let flag: String
    let plural: String
    let defaultValue: String
  }

  var title: String
  var body: [UInt8]
  var style: [UInt8]
  var scripts: [[UInt8]]

  func bytes(showing data: some Encodable) -> [UInt8] {
    let head = """
      <!doctype html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <link rel="icon" href="data:,">
      <title>\(title)</title>
      <style>

      """
    // With no `<`, nothing in the data can end its element.
    let json = StoredJSON.encode(data).split(separator: UInt8(ascii: "<"), omittingEmptySubsequences: false)
    var page = Array(head.utf8) + PackageResources.base_css + style
    page += "</style>\n</head>\n<body>\n".utf8
    page += body
    page += "<script id=\"data\" type=\"application/json\">".utf8
    for (index, part) in json.enumerated() {
      if index > 0 { page += "\\u003c".utf8 }
      page += part
    }
    page += "</script>\n<script id=\"axis-table\" type=\"application/json\">".utf8
    let axes = Axis.all.map {
      AxisEntry(field: $0.field, flag: $0.flag, plural: $0.noun + "s", defaultValue: $0.defaultValue)
    }
    page += StoredJSON.encode(axes)
    page += "</script>\n<script>\n".utf8
    for script in [PackageResources.base_js] + scripts { page += script }
    page += "</script>\n</body>\n</html>\n".utf8
    return page
  }
}
