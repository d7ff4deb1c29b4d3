import CoreGraphics
import XCTest

final class ContextTests: XCTestCase {
  private let red: UInt32 = 0xFF00_00FF
  private let blue: UInt32 = 0xFFFF_0000

  /// The pixels of a 2 by 2 bitmap context, from its top left.
  private func pixels(_ draw: (CGContext) -> Void) throws -> [UInt32] {
    let context = try XCTUnwrap(
      CGContext(
        data: nil, width: 2, height: 2, bitsPerComponent: 8, bytesPerRow: 0, space: CGColorSpaceCreateDeviceRGB(),
        bitmapInfo: CGImageAlphaInfo.premultipliedLast.rawValue))
    context.setFillColor(red: 1, green: 0, blue: 0, alpha: 1)
    draw(context)
    return try XCTUnwrap(context.makeImage()).texture.pixels
  }

  func testABitmapContextsOriginIsAtTheBottom() throws {
    XCTAssertEqual(try pixels { $0.fill(CGRect(x: 0, y: 0, width: 1, height: 1)) }, [0, 0, red, 0])
  }

  func testClipsEndWithTheirStateAndClearErases() throws {
    let drawn = try pixels { context in
      context.fill(CGRect(x: 0, y: 0, width: 2, height: 2))
      context.saveGState()
      context.translateBy(x: 1, y: 0)
      context.clip(to: CGRect(x: 0, y: 0, width: 1, height: 2))
      context.setFillColor(red: 0, green: 0, blue: 1, alpha: 1)
      context.fill(CGRect(x: -5, y: -5, width: 10, height: 10))
      context.restoreGState()
      context.clear(CGRect(x: 0, y: 1, width: 1, height: 1))
    }
    XCTAssertEqual(drawn, [0, blue, red, blue])
  }

  func testATransparencyLayerIsFadedAsOne() throws {
    let drawn = try pixels { context in
      context.setAlpha(0.5)
      context.beginTransparencyLayer(auxiliaryInfo: nil)
      for _ in 0..<2 { context.fill(CGRect(x: 0, y: 1, width: 1, height: 1)) }
      context.endTransparencyLayer()
    }
    XCTAssertEqual(drawn, [0x8000_0080, 0, 0, 0])
  }

  func testArcsRunTheWayTheyAreAsked() {
    let path = CGMutablePath()
    path.move(to: .zero)
    path.addArc(center: .zero, radius: 10, startAngle: 0, endAngle: .pi / 2, clockwise: true)
    XCTAssertEqual([path.contains(CGPoint(x: 3, y: 3)), path.contains(CGPoint(x: -3, y: -3))], [false, true])
    XCTAssertEqual(path.currentPoint, CGPoint(x: 0, y: 10))
  }
}
