import SnapModel

struct GradientShader: Shader {
  private let gradient: Gradient
  /// From pixels to the gradient's own coordinates.
  private let inverse: Transform
  private let ramp: [UInt32]

  private static var rampSteps: Int { 1024 }

  /// Nil when it would paint nothing.
  init?(_ gradient: Gradient, _ transform: Transform) {
    let stops = gradient.stops.filter { !$0.location.isNaN }.sorted { $0.location < $1.location }
    guard !stops.isEmpty, let inverse = gradient.transform.then(transform).inverse else { return nil }
    (self.gradient, self.inverse) = (gradient, inverse)
    var next = 0
    ramp = (0...Self.rampSteps).map { step in
      let location = Double(step) / Double(Self.rampSteps)
      while next < stops.count, stops[next].location <= location { next += 1 }
      let (from, to) = (stops[max(next - 1, 0)], stops[min(next, stops.count - 1)])
      let share = ((location - from.location) / (to.location - from.location)).limited(to: 0...1)
      // iOS mixes straight colours, which is why a fade to `clear` passes through grey.
      func mix(_ first: Double, _ second: Double) -> Double { first + (second - first) * share }
      return Color(
        red: mix(from.color.red, to.color.red), green: mix(from.color.green, to.color.green),
        blue: mix(from.color.blue, to.color.blue), alpha: mix(from.color.alpha, to.color.alpha)
      ).premultiplied
    }
  }

  func shade(_ span: Span, x: Int, y: Int) {
    let rowStart = inverse.apply(to: Point(x: 0.5, y: Double(y) + 0.5))
    let (origin, step) = (SIMD2(rowStart.x, rowStart.y), SIMD2(inverse.a, inverse.b))
    func fill(from center: Point, _ location: (SIMD2<Double>) -> Double) {
      let start = origin - SIMD2(center.x, center.y)
      for index in 0..<span.count { span.pixels[index] = color(at: location(start + step * Double(x + index))) }
    }
    switch gradient.geometry {
    case .linear(let start, let end):
      let axis = SIMD2(end.x - start.x, end.y - start.y)
      let unit = axis / (axis * axis).sum()
      if (step * unit).sum() == 0 {
        let location = ((origin - SIMD2(start.x, start.y)) * unit).sum()
        span.pixels.update(repeating: color(at: location), count: span.count)
      } else {
        fill(from: start) { ($0 * unit).sum() }
      }
    case .radial(let start, let startRadius, let end, let endRadius):
      let drift = SIMD2(end.x - start.x, end.y - start.y)
      fill(from: start) { circle(through: $0, drift: drift, radius: startRadius, growth: endRadius - startRadius) }
    case .conic(let center, let toward):
      let zero = (toward - center).angle
      fill(from: center) {
        let turns = (Trigonometry.arctangent(y: $0.y, x: $0.x) - zero) / (2 * .pi)
        return turns - turns.rounded(.down)
      }
    }
  }

  @inline(__always)
  private func isPainted(_ location: Double) -> Bool {
    (location >= 0 || gradient.extendsBeforeStart) && (location <= 1 || gradient.extendsAfterEnd) && !location.isNaN
  }

  @inline(__always)
  private func color(at location: Double) -> UInt32 {
    isPainted(location) ? ramp[Int(folded(location).limited(to: 0...1) * Double(Self.rampSteps) + 0.5)] : 0
  }

  @inline(__always)
  private func folded(_ location: Double) -> Double {
    switch gradient.spread {
    case .pad: location
    case .reflect: abs(location - 2 * (location / 2).rounded(.toNearestOrEven))
    case .repeat: location - location.rounded(.down)
    }
  }

  /// The last of the moving, growing circles that passes through a point; NaN if none does.
  @inline(__always)
  private func circle(through point: SIMD2<Double>, drift: SIMD2<Double>, radius: Double, growth: Double) -> Double {
    let square: Double = (drift * drift).sum() - growth * growth
    let linear: Double = (point * drift).sum() + radius * growth
    let constant: Double = (point * point).sum() - radius * radius
    let root = (linear * linear - square * constant).squareRoot()
    let first = square == 0 ? constant / (2 * linear) : (linear + root) / square
    let second = square == 0 ? first : (linear - root) / square
    func exists(_ location: Double) -> Bool { radius + location * growth >= 0 && isPainted(location) }
    return exists(max(first, second)) ? max(first, second) : exists(min(first, second)) ? min(first, second) : .nan
  }
}
