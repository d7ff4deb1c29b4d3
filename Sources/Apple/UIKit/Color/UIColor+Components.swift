import SnapModel

extension UIColor {
  public typealias _Component = UnsafeMutablePointer<CGFloat>?

  public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(Color(displayP3Red: red.native, green: green.native, blue: blue.native, alpha: alpha.native))
  }

  public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
    func channel(_ offset: CGFloat) -> CGFloat {
      let sector = (offset + (hue - hue.rounded(.down)) * 6).truncatingRemainder(dividingBy: 6)
      return brightness * (1 - saturation * max(0, min(sector, 4 - sector, 1)))
    }
    self.init(red: channel(5), green: channel(3), blue: channel(1), alpha: alpha)
  }

  @discardableResult
  public func getRed(_ red: _Component, green: _Component, blue: _Component, alpha: _Component) -> Bool {
    let color = cgColor.color
    red?.pointee = color.red
    green?.pointee = color.green
    blue?.pointee = color.blue
    alpha?.pointee = color.alpha
    return true
  }

  @discardableResult
  public func getWhite(_ white: _Component, alpha: _Component) -> Bool {
    let color = cgColor.color
    white?.pointee = cgColor.isGray ? color.red : 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue
    alpha?.pointee = color.alpha
    return true
  }

  @discardableResult
  public func getHue(_ hue: _Component, saturation: _Component, brightness: _Component, alpha: _Component) -> Bool {
    let color = cgColor.color
    let highest = max(color.red, color.green, color.blue)
    let spread = highest - min(color.red, color.green, color.blue)
    let sector: Double =
      switch highest {
      case _ where spread == 0: 0
      case color.red: (color.green - color.blue) / spread
      case color.green: (color.blue - color.red) / spread + 2
      default: (color.red - color.green) / spread + 4
      }
    hue?.pointee = (sector < 0 ? sector + 6 : sector) / 6
    saturation?.pointee = highest > 0 ? spread / highest : 0
    brightness?.pointee = highest
    alpha?.pointee = color.alpha
    return true
  }
}
