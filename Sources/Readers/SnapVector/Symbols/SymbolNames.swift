/// Which of Bootstrap's icons stands in for which of Apple's symbols. The choices are model-labelled.
enum SymbolNames {
  /// The icon's file name, by the symbol's name as `SymbolName` simplifies it.
  static let icons: [String: String] = {
    var icons: [String: String] = [:]
    for name in words(in: alike[...]) { icons[name] = String(name.map { $0 == "." ? "-" : $0 }) }
    for line in others.utf8.split(separator: UInt8(ascii: "\n")) {
      let words = words(in: Substring(line))
      for name in words.dropFirst() { icons[name] = String(words[0].dropLast()) }
    }
    return icons
  }()

  static func words(in text: Substring) -> [String] { text.utf8.split { $0 <= 32 }.map { String(Substring($0)) } }

  /// The icon has the same name, with dashes for dots.
  private static let alike: String = """
    0.circle 0.square 1.circle 1.square 2.circle 2.square 3.circle 3.square 4.circle 4.square 5.circle 5.square
    6.circle 6.square 7.circle 7.square 8.circle 8.square 9.circle 9.square airplane alarm app arrow.clockwise
    arrow.counterclockwise arrow.down arrow.down.left arrow.down.right arrow.left arrow.right arrow.up arrow.up.left
    arrow.up.right asterisk at bag balloon basket bell bell.slash bicycle binoculars book bookmark briefcase building
    c.circle c.square calendar camera capslock capsule cart chevron.compact.down chevron.compact.left
    chevron.compact.right chevron.compact.up chevron.down chevron.left chevron.right chevron.up circle clipboard clock
    cloud cloud.drizzle cloud.fog cloud.hail cloud.moon cloud.rain cloud.sleet cloud.snow cloud.sun command cpu crop
    diamond display ear eject envelope envelope.open eraser escape eye eye.slash eyedropper eyeglasses fan film flag
    folder gear gift globe globe.americas globe.asia.australia globe.europe.africa h.circle h.square hammer headphones
    heart hexagon hourglass house hurricane infinity key keyboard lightbulb link lock lungs map megaphone mic moon
    moon.stars music.note.list newspaper octagon option p.circle p.square paperclip pause pencil pentagon percent
    person pin pip play power printer r.circle r.square rainbow receipt record.circle repeat repeat.1 scissors scooter
    screwdriver shield shift shuffle slash.circle square star stop stopwatch suit.club suit.diamond suit.heart
    suit.spade sunglasses sunrise sunset tag terminal thermometer thermometer.high thermometer.low thermometer.sun
    ticket tornado translate trash tree triangle trophy tv umbrella wifi wind wrench
    """

  /// An icon, then the symbols that it stands in for.
  private static let others: String = """
    activity: waveform.path.ecg waveform.path
    alarm: alarm.waves.left.and.right
    app-indicator: app.badge
    apple: apple.logo applelogo
    archive: archivebox
    arrow-90deg-down: arrow.turn.left.down arrow.uturn.down
    arrow-90deg-left: arrow.turn.up.left arrow.uturn.left
    arrow-90deg-right: arrow.turn.up.right arrow.uturn.right
    arrow-90deg-up: arrow.turn.left.up arrow.uturn.up
    arrow-bar-left: arrow.left.to.line
    arrow-bar-right: arrow.right.to.line
    arrow-bar-up: arrow.up.to.line
    arrow-clockwise: goforward arrow.trianglehead.clockwise
    arrow-counterclockwise: gobackward arrow.trianglehead.counterclockwise memories
    arrow-down-up: arrow.up.arrow.down arrow.up.and.down
    arrow-left-right: arrow.left.arrow.right arrow.left.and.right arrow.right.arrow.left
    arrow-repeat: arrow.triangle.2.circlepath arrow.2.circlepath arrow.2.squarepath arrow.trianglehead.2.clockwise
    arrow-return-left: return arrow.turn.down.left
    arrow-return-right: arrow.turn.down.right
    arrow-up-right-square: arrow.up.right.app
    arrows-angle-contract: arrow.down.right.and.arrow.up.left arrow.up.right.and.arrow.down.left
    arrows-angle-expand: arrow.up.left.and.arrow.down.right arrow.down.left.and.arrow.up.right
    arrows-collapse: rectangle.compress.vertical
    arrows-expand: rectangle.expand.vertical
    arrows-move: arrow.up.and.down.and.arrow.left.and.right
    aspect-ratio: aspectratio
    award: rosette medal
    backspace: delete.left clear
    backspace-reverse: delete.right
    bandaid: bandage
    bank: building.columns
    bar-chart: chart.bar
    battery: battery.0 battery.0percent
    battery-charging: battery.100.bolt battery.100percent.bolt
    battery-full: battery.100 battery.100percent battery.75 battery.75percent
    battery-half: battery.50 battery.50percent battery.25 battery.25percent
    bezier2: point.topleft.down.curvedto.point.bottomright.up point.bottomleft.right.to.point.topright
    bookshelf: books.vertical
    boombox: radio
    box: cube
    box-arrow-in-down: square.and.arrow.down
    box-arrow-right: rectangle.portrait.and.arrow.right
    box-arrow-up: square.and.arrow.up
    box-seam: shippingbox
    braces: curlybraces
    broadcast: dot.radiowaves.left.and.right dot.radiowaves.right wave.3.right wave.3.left
    broadcast-pin: antenna.radiowaves.left.and.right
    brush: paintbrush
    bug: ant ladybug
    buildings: building.2
    bullseye: target scope
    bus-front: bus
    camera: arrow.triangle.2.circlepath.camera
    camera-video: video
    capsule: pill
    capsule-pill: pills
    car-front: car
    card-text: note.text
    caret-down: arrowtriangle.down
    caret-left: arrowtriangle.left
    caret-right: arrowtriangle.right
    caret-up: arrowtriangle.up
    cash: banknote
    cast: airplayvideo airplay.video airplayaudio airplay.audio
    chat: message
    chat-dots: ellipsis.message
    chat-left: bubble bubble.left exclamationmark.bubble questionmark.bubble
    chat-left-dots: ellipsis.bubble
    chat-left-quote: quote.bubble
    chat-left-text: text.bubble captions.bubble
    chat-right: bubble.right
    check-lg: checkmark
    chevron-double-left: chevron.left.2
    chevron-double-right: chevron.right.2
    chevron-expand: chevron.up.chevron.down
    circle-half: circle.lefthalf.filled circle.righthalf.filled circle.lefthalf
    clipboard: doc.on.clipboard document.on.clipboard
    clock-history: clock.arrow.circlepath clock.arrow.trianglehead.counterclockwise
    cloud: icloud
    cloud-arrow-down: icloud.and.arrow.down
    cloud-arrow-up: icloud.and.arrow.up
    cloud-check: checkmark.icloud
    cloud-lightning: cloud.bolt
    cloud-slash: xmark.icloud
    code-slash: chevron.left.forwardslash.chevron.right chevron.left.slash.chevron.right
    collection: rectangle.stack square.stack
    collection-play: play.square.stack
    compass: safari
    controller: gamecontroller
    credit-card: creditcard
    cup-hot: cup.and.saucer mug
    currency-bitcoin: bitcoinsign
    currency-dollar: dollarsign
    currency-euro: eurosign
    currency-pound: sterlingsign
    currency-rupee: indianrupeesign
    currency-yen: yensign
    cursor: location cursorarrow
    cursor-text: character.cursor.ibeam text.cursor selection.pin.in.out
    dash-lg: minus
    database: cylinder
    diagram-2: arrow.triangle.branch
    dice-1: die.face.1
    dice-2: die.face.2
    dice-3: die.face.3
    dice-4: die.face.4
    dice-5: dice die.face.5
    dice-6: die.face.6
    disc: opticaldisc
    display: desktopcomputer
    door-closed: door.left.hand.closed
    door-open: door.left.hand.open
    download: arrow.down.to.line tray.and.arrow.down
    droplet: drop
    earbuds: airpods
    emoji-smile: face.smiling smiley
    exclamation-lg: exclamationmark
    exclamation-octagon: exclamationmark.octagon
    exclamation-triangle: exclamationmark.triangle
    fast-forward: forward
    file-earmark: doc document
    file-earmark-arrow-down: arrow.down.doc arrow.down.document
    file-earmark-arrow-up: arrow.up.doc arrow.up.document
    file-earmark-richtext: doc.richtext
    file-earmark-text: doc.text doc.plaintext text.document text.page
    file-earmark-zip: doc.zipper
    files: doc.on.doc document.on.document square.on.square rectangle.on.rectangle plus.square.on.square
    filter: line.3.horizontal.decrease line.horizontal.3.decrease
    fingerprint: touchid
    fire: flame
    flower1: camera.macro atom
    folder: questionmark.folder
    folder-plus: square.grid.3x1.folder.badge.plus
    forward: arrowshape.turn.up.right arrowshape.right
    fuel-pump: fuelpump
    fullscreen: viewfinder
    gear: gearshape
    gem: crown
    geo-alt: mappin
    globe2: network
    graph-down: chart.line.downtrend.xyaxis
    graph-up: chart.line.uptrend.xyaxis chart.xyaxis.line
    grid: square.grid.2x2 rectangle.grid.2x2 circle.grid.2x2
    grid-3x2-gap: square.grid.3x2
    grid-3x3-gap: square.grid.3x3 circle.grid.3x3
    hand-index: hand.point.up hand.tap hand.raised
    hand-thumbs-down: hand.thumbsdown
    hand-thumbs-up: hand.thumbsup
    hash: number
    hdd: externaldrive internaldrive
    hdd-rack: server.rack
    image: photo
    images: photo.on.rectangle photo.stack
    inbox: tray
    inboxes: tray.2
    info-lg: info
    journal: book.closed text.book.closed
    justify: text.justify
    key: key.horizontal
    laptop: laptopcomputer macbook
    layers: square.2.layers.3d
    layout-sidebar: sidebar.left sidebar.leading
    layout-sidebar-reverse: sidebar.right sidebar.trailing
    layout-three-columns: rectangle.split.3x1
    life-preserver: lifepreserver
    lightning-charge: bolt
    list: line.3.horizontal line.horizontal.3
    list-check: checklist
    list-ol: list.number
    list-ul: list.bullet list.dash
    magic: wand.and.stars wand.and.rays wand.and.sparkles
    memory: memorychip
    mortarboard: graduationcap
    mouse: computermouse
    music-note-beamed: music.note
    palette: paintpalette
    paragraph: paragraphsign
    patch-check: checkmark.seal
    pen: highlighter signature
    pencil-square: square.and.pencil
    people: person.2 person.3
    person-bounding-box: faceid person.crop.rectangle
    person-circle: person.crop.circle
    person-square: person.crop.square
    person-vcard: person.text.rectangle
    phone: iphone platter.filled.top.iphone apps.iphone
    pie-chart: chart.pie
    play-btn: play.rectangle
    plug: powerplug
    plus-lg: plus
    plus-slash-minus: plus.forwardslash.minus plusminus
    puzzle: puzzlepiece
    qr-code: qrcode
    qr-code-scan: qrcode.viewfinder
    question-diamond: questionmark.diamond
    question-lg: questionmark
    quote: quote.opening quote.closing text.quote
    reception-4: cellularbars
    record-circle: largecircle.circle smallcircle.filled.circle circle.inset.filled
    recycle: arrow.3.trianglepath
    reply: arrowshape.turn.up.left
    reply-all: arrowshape.turn.up.left.2
    rewind: backward
    rulers: ruler
    sd-card: sdcard
    search: magnifyingglass
    send: paperplane
    shield-check: checkmark.shield
    shield-exclamation: exclamationmark.shield
    shield-lock: lock.shield
    shield-shaded: shield.lefthalf.filled
    shield-x: xmark.shield
    shop: storefront
    signpost: signpost.right signpost.left
    sim: simcard
    skip-end: forward.end playpause
    skip-start: backward.end
    slash-circle: nosign
    sliders: slider.horizontal.3
    sliders2-vertical: slider.vertical.3
    smartwatch: applewatch
    snow: snowflake
    soundwave: waveform
    speaker: hifispeaker
    speedometer2: speedometer gauge
    spellcheck: textformat.abc
    stack: square.3.layers.3d square.stack.3d.up square.stack.3d.down.right
    star-half: star.leadinghalf.filled star.lefthalf
    stars: sparkles sparkle
    sticky: note
    stopwatch: timer
    sun: sun.max sun.min
    table: tablecells
    tablet: ipad rectangle.portrait
    tablet-landscape: ipad.landscape rectangle
    telephone: phone
    text-center: text.aligncenter
    text-left: text.alignleft
    text-right: text.alignright
    thermometer-half: thermometer.medium
    three-dots: ellipsis
    toggles: switch.2
    tools: wrench.and.screwdriver
    train-front: tram
    translate: character.bubble
    tree: leaf
    truck: truck.box box.truck
    type: textformat character
    type-bold: bold
    type-italic: italic
    type-strikethrough: strikethrough
    type-underline: underline
    universal-access: accessibility figure.stand
    unlock: lock.open
    upc: barcode
    upc-scan: barcode.viewfinder
    upload: tray.and.arrow.up
    volume-down: speaker.wave.1 speaker.1
    volume-off: speaker
    volume-up: speaker.wave.2 speaker.wave.3 speaker.2 speaker.3
    wallet2: wallet.pass wallet.bifold
    water: water.waves
    wifi-off: wifi.slash
    window: macwindow
    x-lg: xmark multiply
    x-octagon: xmark.octagon
    zoom-in: plus.magnifyingglass
    zoom-out: minus.magnifyingglass
    """
}
