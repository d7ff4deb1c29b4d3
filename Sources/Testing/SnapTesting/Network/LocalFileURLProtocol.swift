import Foundation
@_exported import FoundationNetworking
import SnapModel
import SnapResources
import SnapSession
import UIKit

/// Answers requests from the project's resources: the file named like the whole URL, else like its last component,
/// else like that without its extension. A URL with no such file fails the snapshot by name.
///
/// `URLSession.shared` uses it already. Add it to the `protocolClasses` of any other session.
public final class LocalFileURLProtocol: URLProtocol {
  private static let mediaTypes: [String: String] = [
    "png": "image/png", "jpg": "image/jpeg", "jpeg": "image/jpeg", "gif": "image/gif", "json": "application/json",
    "html": "text/html", "txt": "text/plain", "xml": "application/xml", "pdf": "application/pdf",
  ]

  override public class func canInit(with request: URLRequest) -> Bool {
    guard let scheme = request.url?.scheme?.lowercased(), scheme != "file", scheme != "data" else { return false }
    LoadActivity.expectLoad()
    return true
  }

  override public class func canInit(with task: URLSessionTask) -> Bool {
    task.currentRequest.map(canInit(with:)) ?? false
  }

  override public class func canonicalRequest(for request: URLRequest) -> URLRequest {
    request
  }

  override public func startLoading() {
    LoadActivity.follow(task)
    do {
      let (response, data) = try answer()
      client?.urlProtocol(self, didReceive: response, cacheStoragePolicy: .notAllowed)
      client?.urlProtocol(self, didLoad: data)
      client?.urlProtocolDidFinishLoading(self)
    } catch {
      RenderSession.current.fail(appError: "\(error)")
      let failure = URLError(.fileDoesNotExist, userInfo: [NSLocalizedDescriptionKey: "\(error)"])
      client?.urlProtocol(self, didFailWithError: failure)
    }
  }

  override public func stopLoading() {}

  private func answer() throws -> (URLResponse, Data) {
    guard let url = request.url else { throw InputError("a request has no URL") }
    guard let file = RenderSession.current.resources.file(standingFor: url) else {
      throw InputError("no local file stands for \(url); add one named '\(url.lastPathComponent)' to the resources")
    }
    let data = try Data(contentsOf: file.url)
    let type = Self.mediaTypes[file.url.pathExtension.lowercased()] ?? "application/octet-stream"
    let headers = ["Content-Type": type, "Content-Length": "\(data.count)"]
    guard let response = HTTPURLResponse(url: url, statusCode: 200, httpVersion: "HTTP/1.1", headerFields: headers)
    else { throw InputError("cannot make a response for \(url)") }
    return (response, data)
  }
}
