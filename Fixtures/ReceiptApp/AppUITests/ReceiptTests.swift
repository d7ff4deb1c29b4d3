import SnapTesting

@testable import Receipts

@MainActor final class ReceiptTests: XCTestCase {
  func testCheckout() {
    assertFlow(named: "checkout") { flow in
      let (receipt, till) = (ReceiptViewController(), Till())
      receipt.delegate = till
      flow.window.rootViewController = receipt
      flow.step("opened")
      flow.step("paid") {
        try flow.tap("more")
        NotificationCenter.default.post(name: .orderDidGrow, object: nil, userInfo: ["items": 2])
        try flow.tap("pay")
        let isItalian = Locale.current.identifier == "it"
        XCTAssertEqual(receipt.countLabel.text, isItalian ? "Articoli: 4" : "Items: 4")
        XCTAssertEqual(receipt.dateLabel.text, isItalian ? "1 gennaio 2020" : "January 1, 2020")
        XCTAssertEqual(till.payments, 1)
        XCTAssertEqual([receipt.stamp.ringWidth, receipt.stamp.alpha], [6, 1])
      }
    }
  }

  func testShop() {
    assertSnapshot(of: ShopViewController(), named: "shop")
  }
}

private final class Till: ReceiptDelegate {
  var payments = 0

  func receiptWasPaid(_ receipt: ReceiptViewController) { payments += 1 }
}
