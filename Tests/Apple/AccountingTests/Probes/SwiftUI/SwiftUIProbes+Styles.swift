import SnapSwiftUI

extension SwiftUIProbes {
  static func colors() {
    vary {
      Color(
        drawn(.sRGB, .sRGBLinear), red: drawn(0.2, 1), green: drawn(0.2, 1), blue: drawn(0.2, 1), opacity: drawn(1, 0.5)
      )
    }
    vary { Color(drawn(.sRGB, .sRGBLinear), white: drawn(0.2, 0.6), opacity: drawn(1, 0.5)) }
    vary { Color(hue: drawn(0.2, 0.6), saturation: drawn(1, 0.5), brightness: drawn(1, 0.5), opacity: drawn(1, 0.5)) }
    vary { Color(drawn(UIColor.red, UIColor.blue)) }
    vary { Color(uiColor: drawn()) }
    vary { Color(cgColor: drawn()) }
    vary { Color(uiColor: .red).opacity(drawn(1, 0.5)) as Color }
    probe { show(color: UIColor(drawn(red, blue))) }
    vary { Rectangle().fill(AnyShapeStyle(drawn(red, blue))) }
    vary { Rectangle().fill(TintShapeStyle().opacity(drawn(1, 0.5))) }
  }

  static func gradients() {
    let (warm, cold): ([Color], [Color]) = ([.red, .yellow], [.blue, .green])
    let (first, second) = (Gradient(colors: warm).stops, Gradient(colors: cold).stops)
    let gradient = Subject(value: Gradient(colors: warm)) { host(Rectangle().fill($0).frame(width: 60, height: 60)) }
    gradient.probe { $0 = Gradient(colors: drawn(warm, cold)) }
    gradient.probe { $0 = Gradient(stops: drawn(first, second)) }
    gradient.probe { $0.stops = drawn(first, second) }
    gradient.probe { $0.stops[0] = Gradient.Stop(color: drawn(), location: drawn(0, 0.5)) }
    gradient.probe {
      var stop: Gradient.Stop = first[0]
      stop.color = drawn()
      stop.location = drawn(0, 0.5)
      $0.stops[0] = stop
    }
    filling { LinearGradient(gradient: drawn(), startPoint: drawn(), endPoint: drawn(.trailing, .top)) }
    filling { LinearGradient(colors: drawn(warm, cold), startPoint: drawn(), endPoint: drawn(.trailing, .top)) }
    filling { LinearGradient(stops: drawn(first, second), startPoint: drawn(), endPoint: drawn(.trailing, .top)) }
    filling { LinearGradient.linearGradient(drawn(), startPoint: drawn(), endPoint: drawn(.trailing, .top)) }
    filling {
      LinearGradient.linearGradient(colors: drawn(warm, cold), startPoint: drawn(), endPoint: drawn(.trailing, .top))
    }
    filling { RadialGradient(gradient: drawn(), center: drawn(), startRadius: drawn(), endRadius: drawn(50, 70)) }
    filling {
      RadialGradient(colors: drawn(warm, cold), center: drawn(), startRadius: drawn(), endRadius: drawn(50, 70))
    }
    filling {
      RadialGradient(stops: drawn(first, second), center: drawn(), startRadius: drawn(), endRadius: drawn(50, 70))
    }
    filling {
      EllipticalGradient(
        gradient: drawn(), center: drawn(), startRadiusFraction: drawn(0, 0.2), endRadiusFraction: drawn(0.5, 1))
    }
    filling {
      EllipticalGradient(
        colors: drawn(warm, cold), center: drawn(), startRadiusFraction: drawn(0, 0.2), endRadiusFraction: drawn(0.5, 1)
      )
    }
    filling { AngularGradient(gradient: drawn(), center: drawn(), angle: drawn()) }
    filling { AngularGradient(colors: drawn(warm, cold), center: drawn(), angle: drawn()) }
    let (half, most) = (Angle.degrees(180), Angle.degrees(300))
    filling { AngularGradient(gradient: drawn(), center: drawn(), startAngle: drawn(), endAngle: drawn(half, most)) }
    filling {
      AngularGradient(colors: drawn(warm, cold), center: drawn(), startAngle: drawn(), endAngle: drawn(half, most))
    }
  }

  static func foregrounds() {
    words.vary { $0.foregroundColor(drawn()) }
    words.vary { $0.foregroundStyle(drawn(red, blue)) }
    let levels = Subject(view: {
      VStack {
        one()
        one().foregroundStyle(.secondary)
        one().foregroundStyle(.tertiary)
      }
    })
    levels.vary { $0.foregroundStyle(drawn(red, blue), drawn(red, blue)) }
    levels.vary { $0.foregroundStyle(drawn(red, blue), drawn(red, blue), drawn(red, blue)) }
    let button = Subject(view: { Button("Go") {} })
    button.vary { $0.tint(drawn(red, blue)) }
    button.vary { $0.accentColor(drawn()) }
  }

  private static func filling(file: StaticString = #filePath, line: UInt = #line, _ style: () -> some ShapeStyle) {
    vary(file: file, line: line) { Rectangle().fill(style()).frame(width: 60, height: 60) }
  }
}
