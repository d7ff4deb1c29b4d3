import Synchronization

/// Ties what was painted to the view that painted it. It is never stored, and decides no pixel.
package struct PaintID: Hashable, Sendable {
  private static let last: Atomic<Int> = Atomic(0)

  private let number: Int = last.wrappingAdd(1, ordering: .relaxed).newValue

  package init() {}
}

/// What made a group of display items.
package enum PaintOrigin: Sendable {
  case view(PaintID)
  /// `file` is a digest of the artwork, where its pixels vary with its size or colour. `colors` are in those pixels.
  indirect case image(name: String?, file: [UInt8]?, colors: [Color])
}

/// The groups of a display list that are one captured view's.
///
/// Two captures of one screen have other ids and are still equal, so any two of these are.
package struct PaintOwnership: Hashable, Sendable {
  package var own: PaintID?
  /// Of the elements around it that the tree leaves out, which only add an effect such as a shadow.
  package var wrappers: [PaintID] = []

  package init() {}

  package var all: [PaintID] { (own.map { [$0] } ?? []) + wrappers }

  package static func == (left: PaintOwnership, right: PaintOwnership) -> Bool { true }
  package func hash(into hasher: inout Hasher) {}
}
