import SwiftUI

struct ReceiptWidget: View {
  var body: some View { Text("Receipts") }
}
