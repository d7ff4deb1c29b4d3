import Foundation

extension Glyph {
  static let back: Glyph = Glyph("back", 12, 21, line: 2.6, flips: true, [.line([10.5, 1.8, 1.6, 10.5, 10.5, 19.2])])
  static let forward: Glyph = Glyph(
    "forward", 10, 17, line: 2.3, flips: true, [.line([1.5, 1.5, 8.5, 8.5, 1.5, 15.5])])
  static let previous: Glyph = Glyph(
    "previous", 10, 17, line: 2.3, flips: true, [.line([8.5, 1.5, 1.5, 8.5, 8.5, 15.5])])
  static let popUp: Glyph = Glyph(
    "popUp", 10, 14, [.line([1.5, 5, 5, 1.5, 8.5, 5]), .line([1.5, 9, 5, 12.5, 8.5, 9])])
  static let plus: Glyph = Glyph("add", 22, 22, [.line([11, 2.5, 11, 19.5]), .line([2.5, 11, 19.5, 11])])
  static let increment: Glyph = Glyph("increment", 16, 16, [.line([8, 1.5, 8, 14.5]), .line([1.5, 8, 14.5, 8])])
  static let decrement: Glyph = Glyph("decrement", 16, 16, [.line([1.5, 8, 14.5, 8])])
  static let cross: Glyph = Glyph("stop", 22, 22, [.line([3.5, 3.5, 18.5, 18.5]), .line([18.5, 3.5, 3.5, 18.5])])
  static let close: Glyph = Glyph(
    "close", 12, 12, line: 2.2, [.line([1.3, 1.3, 10.7, 10.7]), .line([10.7, 1.3, 1.3, 10.7])])
  static let dismiss: Glyph = Glyph(
    "close", 20, 20, line: 2, [.line([2.5, 2.5, 17.5, 17.5]), .line([17.5, 2.5, 2.5, 17.5])])
  static let check: Glyph = Glyph("done", 20, 20, line: 2.2, [.line([2, 11, 7.5, 17.5, 18, 2.5])])
  static let undo: Glyph = Glyph(
    "undo", 22, 22, line: 2, flips: true,
    [.line([8, 2.5, 2, 8, 8, 13.5]), .line([2, 8, 15, 8, 18.5, 9.7, 20, 13.5, 18.5, 17.3, 15, 19, 11, 19])])
  static let redo: Glyph = Glyph(
    "redo", 22, 22, line: 2, flips: true,
    [.line([14, 2.5, 20, 8, 14, 13.5]), .line([20, 8, 7, 8, 3.5, 9.7, 2, 13.5, 3.5, 17.3, 7, 19, 11, 19])])
  static let addContact: Glyph = Glyph(
    "contactAdd", 24, 24, [.ring(x: 12, y: 12, radius: 10.2), .line([12, 7.5, 12, 16.5]), .line([7.5, 12, 16.5, 12])])
  static let info: Glyph = Glyph(
    "info", 24, 24,
    [
      .ring(x: 12, y: 12, radius: 10.2), .dot(x: 11.9, y: 7, radius: 1.4), .line([10, 10.7, 12.2, 10.7, 12.2, 17]),
      .line([9.7, 17, 14.6, 17]),
    ])
  static let search: Glyph = Glyph(
    "search", 24, 24, [.ring(x: 10, y: 10, radius: 7.7), .line([15.7, 15.7, 21.5, 21.5])])
  static let smallSearch: Glyph = Glyph(
    "search", 18, 18, line: 1.6, [.ring(x: 7.5, y: 7.5, radius: 5.7), .line([11.8, 11.8, 16.2, 16.2])])
  static let compose: Glyph = Glyph(
    "compose", 24, 24, [.line([15, 4.5, 3, 4.5, 3, 21.5, 20, 21.5, 20, 9.5]), .line([10, 14.5, 22, 2.5])])
  static let reply: Glyph = Glyph(
    "reply", 26, 24, flips: true,
    [.line([12, 3, 2, 12, 12, 21, 12, 15.5, 18, 16.5, 23.5, 21, 22.5, 14, 18.5, 9.7, 12, 8.5, 12, 3])])
  static let share: Glyph = Glyph(
    "action", 24, 26,
    [
      .line([8, 9.5, 3.5, 9.5, 3.5, 24, 20.5, 24, 20.5, 9.5, 16, 9.5]), .line([12, 16, 12, 2]),
      .line([8.5, 5.2, 12, 1.7, 15.5, 5.2]),
    ])
  static let folder: Glyph = Glyph(
    "organize", 27, 22, [.line([2, 2.5, 9, 2.5, 11.5, 5, 25, 5, 25, 20, 2, 20, 2, 2.5]), .line([2, 9, 25, 9])])
  static let book: Glyph = Glyph(
    "bookmarks", 27, 22,
    [.line([13.5, 4.5, 8, 2, 2, 4, 2, 19.5, 8, 17.5, 13.5, 20, 19, 17.5, 25, 19.5, 25, 4, 19, 2, 13.5, 4.5, 13.5, 20])])
  static let refresh: Glyph = Glyph(
    "refresh", 22, 26,
    [.arc(x: 11, y: 14.5, radius: 8.5), .line([11, 6, 14.5, 6]), .line([10.5, 1.8, 14.7, 6, 10.5, 10.2])])
  static let camera: Glyph = Glyph(
    "camera", 28, 22,
    [
      .line([2, 5.5, 8, 5.5, 10.5, 2.5, 17.5, 2.5, 20, 5.5, 26, 5.5, 26, 20, 2, 20, 2, 5.5]),
      .ring(x: 14, y: 12, radius: 4.5),
    ])
  static let trash: Glyph = Glyph(
    "trash", 24, 26,
    [
      .line([2.5, 6, 21.5, 6]), .line([4.5, 6, 5.7, 24, 18.3, 24, 19.5, 6]), .line([8.5, 6, 8.5, 2, 15.5, 2, 15.5, 6]),
      .line([9.7, 10, 10, 20]), .line([14.3, 10, 14, 20]),
    ])
  static let play: Glyph = Glyph("play", 20, 20, [.solid([2.5, 1, 18.5, 10, 2.5, 19])])
  static let pause: Glyph = Glyph(
    "pause", 18, 20, [.solid([2.5, 1, 7.5, 1, 7.5, 19, 2.5, 19]), .solid([10.5, 1, 15.5, 1, 15.5, 19, 10.5, 19])])
  static let rewind: Glyph = Glyph(
    "rewind", 30, 20, [.solid([15, 2, 1, 10, 15, 18]), .solid([29, 2, 15, 10, 29, 18])])
  static let fastForward: Glyph = Glyph(
    "fastForward", 30, 20, [.solid([1, 2, 15, 10, 1, 18]), .solid([15, 2, 29, 10, 15, 18])])
  static let page: Glyph = Glyph(
    "pageCurl", 22, 24, [.line([12, 22, 3, 22, 3, 2, 19, 2, 19, 15, 12, 22, 12, 15, 19, 15])])
  static let more: Glyph = Glyph(
    "more", 26, 24, [.dot(x: 4, y: 12, radius: 2.5), .dot(x: 13, y: 12, radius: 2.5), .dot(x: 22, y: 12, radius: 2.5)])
  static let star: Glyph = Glyph(
    "star", 26, 25,
    [.solid([13, 0.5, 16, 9, 25, 9.2, 17.8, 14.7, 20.4, 23.3, 13, 18.2, 5.6, 23.3, 8.2, 14.7, 1, 9.2, 10, 9])])
  static let clock: Glyph = Glyph(
    "clock", 24, 24, line: 2, [.ring(x: 12, y: 12, radius: 10.5), .line([12, 5.5, 12, 12.5, 6.5, 12.5])])
  static let person: Glyph = Glyph(
    "person", 24, 24, line: 2,
    [
      .ring(x: 12, y: 12, radius: 10.5), .dot(x: 12, y: 9.5, radius: 3.8),
      .solid([5, 19, 8.5, 15.5, 15.5, 15.5, 19, 19, 12, 22.5]),
    ])
  static let download: Glyph = Glyph(
    "download", 24, 24, line: 2,
    [.ring(x: 12, y: 12, radius: 10.5), .line([12, 6.5, 12, 17]), .line([7.8, 13, 12, 17.2, 16.2, 13])])
  static let list: Glyph = Glyph(
    "list", 24, 24, line: 2, [.line([2, 5, 22, 5]), .line([2, 12, 22, 12]), .line([2, 19, 22, 19])])
}
