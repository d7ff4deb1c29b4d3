import SnapImage
import SnapModel
import UIKit

final class Renderer {
  func digest(of list: DisplayList) throws(InputError) -> Digest { try render(list).digest }
  func render(_ list: DisplayList) throws(InputError) -> (bitmap: Bitmap, digest: Digest) {
    throw InputError("drawing is not built yet")
  }
}
