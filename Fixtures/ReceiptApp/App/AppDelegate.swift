import UIKit
import os

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  let shopName = "Tea House"

  func application(
    _ application: UIApplication, didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
  ) -> Bool {
    Logger(subsystem: "Receipts", category: "launch").info("opened \(self.shopName, privacy: .public)")
    window = UIWindow(frame: UIScreen.main.bounds)
    window?.rootViewController = ReceiptViewController()
    window?.makeKeyAndVisible()
    return true
  }
}
