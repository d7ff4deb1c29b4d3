import SnapModel

/// The sizes of Apple's symbols beside 17 point text, in the regular weight and the medium scale. Most were measured on
/// macOS by the swiftui-web project; the rest follow the proportions that Interface Builder saves, or a like symbol.
enum SymbolSizes {
  /// `lift` is how far its centre is above that of a capital letter.
  static let all: [String: (size: Size, lift: Double)] = {
    var all: [String: (size: Size, lift: Double)] = [:]
    for line in table.utf8.split(separator: UInt8(ascii: "\n")) {
      let words = SymbolNames.words(in: Substring(line))
      let figures = words.prefix(3).compactMap(Double.init)
      for name in words.dropFirst(3) { all[name] = (Size(width: figures[0], height: figures[1]), figures[2]) }
    }
    return all
  }()

  /// Width, height and lift, then the symbols that have them.
  private static let table: String = """
    6.5 18 0 exclamationmark
    10 17 0 info
    12.5 16.5 0 chevron.left chevron.right
    13 14 0 italic
    13 20.5 0 thermometer
    13.5 18 0 questionmark
    14 14 0 bold
    14 18 0 chevron.up.chevron.down
    14 19.5 0 cursorarrow
    14.5 16 0 pause
    14.5 19 0 music.note
    15 16 0 play
    15 19 0 drop
    15.5 13.5 0 multiply
    15.5 21.5 0 lightbulb
    15.5 23 0 key
    16.5 14.5 0 arrow.down.left arrow.down.right arrow.up.left arrow.up.right
    16.5 18.5 0 lock
    17 18 0 arrow.down arrow.up
    17 19.5 0 arrow.down.to.line arrow.up.to.line
    17 20 0 iphone mic mic.slash
    17 20 1 flame
    17 21.5 0 bolt
    17.5 15.5 0 pencil xmark
    17.5 20 0 bookmark speaker.slash
    18 3.5 0 minus
    18 16 0 plus stop
    18 19 0 shield snowflake
    18 20 0 book.closed doc doc.text rectangle.portrait
    18 20 1 arrow.clockwise arrow.counterclockwise
    18.5 5.5 0 ellipsis
    18.5 10.5 0 chevron.down
    18.5 10.5 1 chevron.up
    18.5 16.5 0 checkmark
    18.5 19.5 0 cylinder
    18.5 21 1 sparkles
    18.5 22 0 ant
    18.5 22.5 -1 doc.badge.plus
    19 17.5 0 person
    19 18.5 0 number
    19 20.5 0 bell.slash
    19 21.5 -2 person.badge.plus
    19 21.5 1 square.and.arrow.down
    19 22 1.5 square.and.arrow.up
    19.5 15 0 arrow.left arrow.right backward.end forward.end
    19.5 17.5 0 app die.face.3 qrcode square square.grid.2x2
    19.5 18.5 0 flag percent
    19.5 20.5 1 bell.badge trash
    19.5 23 0 tram
    20 15.5 0 arrow.turn.up.left
    20 17 0 speaker.wave.1
    20 17.5 0 arrow.uturn.left
    20 18 0 arrow.up.left.and.arrow.down.right
    20 18.5 0 location
    20 19 0 chart.pie circle clock face.smiling globe moon nosign person.crop.circle safari timer
    20 19.5 0 bell power
    20 19.5 1 gift
    20 20.5 0 hand.thumbsdown hand.thumbsup
    20 21 0 paperclip
    20 21.5 0 pin
    20.5 17.5 0 heart
    20.5 18 0 exclamationmark.triangle triangle
    20.5 18.5 0 magnifyingglass minus.magnifyingglass phone plus.magnifyingglass
    20.5 19.5 0 eraser
    20.5 20 0 at
    20.5 20.5 1 hand.raised
    20.5 21.5 0 building.2
    21 10.5 0 line.3.horizontal line.horizontal.3
    21 12 0 line.3.horizontal.decrease
    21 14.5 0 list.bullet
    21 16 0 list.number
    21 16.5 0 slider.horizontal.3 text.aligncenter text.alignleft text.alignright text.justify
    21 17.5 0 archivebox calendar
    21 18 0 antenna.radiowaves.left.and.right leaf
    21 18.5 0 exclamationmark.octagon
    21 19 0 airplane
    21 19.5 0 paperplane
    21 20 0 gearshape headphones
    21 20 1.5 square.and.pencil
    21 20.5 0 shippingbox square.3.layers.3d sun.max
    21 21 0 hexagon
    21 23 0 doc.on.clipboard doc.on.doc
    21.5 18.5 0 lock.open map
    21.5 20 0 eyedropper highlighter
    21.5 20.5 0 gear touchid
    21.5 21.5 0 checkmark.seal
    21.5 22.5 0 paintbrush
    22 17 0 repeat
    22 17.5 0 chart.line.uptrend.xyaxis
    22 20 0 star star.leadinghalf.filled
    22 21 0 link
    22 21.5 0 link.badge.plus
    22.5 14 0 quote.opening
    22.5 15.5 0 cloud
    22.5 17.5 0 book
    22.5 18.5 1 message
    22.5 19.5 0 bubble.left
    22.5 20 0 pentagon
    22.5 20.5 0 crop
    22.5 21 0 tag
    22.5 21.5 0 arrow.up.and.down.and.arrow.left.and.right bus
    23 17.5 0 folder
    23 18.5 -1 cart
    23 19 0 checklist paintpalette
    23 19 1 folder.badge.plus
    23 20 0 newspaper printer
    23.5 14.5 0 textformat
    23.5 17.5 0 shuffle
    23.5 18.5 0 briefcase
    23.5 20.5 0 storefront
    24 16.5 0 creditcard tray
    24 17 0 speaker.wave.2
    24 17.5 0 car photo rectangle rectangle.split.3x1 sidebar.left sidebar.right tablecells terminal
    24 18.5 0 arrow.up.arrow.down
    24 19 0 desktopcomputer
    24 19.5 0 house
    24 20 0 pills
    24 21.5 2 radio
    24.5 11 0 ruler
    24.5 16.5 0 envelope
    24.5 18 0 camera
    25 23 0 hammer
    25.5 15 0 backward forward
    25.5 18 0 chart.bar
    25.5 18.5 1 crown
    25.5 24 0 tree
    26 16.5 0 eye
    26 19 0 scissors
    26 20 0 eye.slash
    27 22.5 -2 graduationcap
    27.5 18 0 chevron.left.forwardslash.chevron.right
    27.5 19 0 person.2
    28 17.5 0 gamecontroller
    28.5 18.5 0 puzzlepiece
    29 13.5 0 battery.100
    31 19 0 bicycle
    35 17 0 person.3
    """
}
