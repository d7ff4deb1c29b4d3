import Foundation

/// Wraps fragments of PDF and SVG as a drawing tool would.
package enum VectorSamples {
  /// The fragment starts on line 2.
  package static func svg(_ body: String, root: String = #"width="10" height="10""#) -> Data {
    let namespaces = #"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#
    return Data("<svg \(namespaces) \(root)>\n\(body)</svg>".utf8)
  }

  /// One page. `objects` are numbered from 5.
  package static func pdf(
    _ content: String, resources: String = "", page: String = "/MediaBox [0 0 10 10]", catalog: String = "",
    objects: [Data] = []
  ) -> Data {
    let first = [
      "<< /Type /Catalog /Pages 2 0 R \(catalog) >>", "<< /Type /Pages /Count 1 /Kids [3 0 R] >>",
      "<< /Type /Page /Parent 2 0 R /Contents 4 0 R /Resources << \(resources) >> \(page) >>",
    ]
    return pdf(objects: first.map { Data($0.utf8) } + [stream("", content)] + objects)
  }

  /// The first object is the catalog.
  package static func pdf(objects: [Data]) -> Data {
    var file = Data("%PDF-1.7\n".utf8)
    var table = "xref\n0 \(objects.count + 1)\n0000000000 65535 f \n"
    for (index, object) in objects.enumerated() {
      table += String(format: "%010d 00000 n \n", file.count)
      file += Data("\(index + 1) 0 obj\n".utf8) + object + Data("\nendobj\n".utf8)
    }
    let trailer = "trailer\n<< /Size \(objects.count + 1) /Root 1 0 R >>\nstartxref\n\(file.count)\n%%EOF\n"
    return file + Data((table + trailer).utf8)
  }

  package static func stream(_ entries: String, _ text: String) -> Data { stream(entries, bytes: Array(text.utf8)) }

  package static func stream(_ entries: String, bytes: [UInt8]) -> Data {
    Data("<< \(entries) /Length \(bytes.count) >>\nstream\n".utf8) + bytes + Data("\nendstream".utf8)
  }

  /// A symbol's template at 100 points, with every baseline at 500 and the regular drawing's margins at 0 and 120.
  package static func symbol(_ drawings: String, scale: String = "M", style: String = "") -> Data {
    svg(
      """
      <style>\(style)</style><g id="Notes"><text>Template</text></g>
      <g id="Guides">
        <line id="Baseline-\(scale)" x2="900" y1="500" y2="500"/>
        <line id="Capline-\(scale)" x2="900" y1="429.541" y2="429.541"/>
        <line id="left-margin-Regular-\(scale)" y2="600"/>
        <line id="right-margin-Regular-\(scale)" x1="120" x2="120" y2="600"/>
      </g>
      <g id="Symbols" transform="translate(0 500)">\(drawings)</g>
      """, root: #"width="3300" height="2200""#)
  }
}
