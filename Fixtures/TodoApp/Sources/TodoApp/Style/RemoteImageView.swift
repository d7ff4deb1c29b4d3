import FoundationNetworking
import UIKit

final class RemoteImageView: UIImageView {
  var url: URL? {
    didSet {
      guard url != oldValue else { return }
      image = nil
      guard let url else { return }
      URLSession.shared.dataTask(with: url) { data, _, _ in
        DispatchQueue.main.async {
          if self.url == url { self.image = data.flatMap { UIImage(data: $0) } }
        }
      }.resume()
    }
  }
}
