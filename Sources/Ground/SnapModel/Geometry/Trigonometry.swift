/// Built from the four exactly rounded operations, because libm's last digit varies between versions and processors.
package enum Trigonometry {
  package static func sine(_ angle: Double) -> Double { sine(angle, quarterTurnsAhead: 0) }
  package static func cosine(_ angle: Double) -> Double { sine(angle, quarterTurnsAhead: 1) }

  /// The angle of the vector (x, y), from -π to π.
  package static func arctangent(y: Double, x: Double) -> Double {
    if x == 0 && y == 0 { return 0 }
    let isSteep = abs(y) > abs(x)
    var slope = isSteep ? abs(x / y) : abs(y / x)
    // Halving the angle twice makes the series converge within twelve terms.
    for _ in 0..<2 { slope /= 1 + (1 + slope * slope).squareRoot() }
    var angle = 4 * oddPowerSeries(slope, square: -slope * slope)
    if isSteep { angle = .pi / 2 - angle }
    if x < 0 { angle = .pi - angle }
    return y < 0 ? -angle : angle
  }

  /// `base` to the power `exponent`; zero for a base that is not positive.
  package static func power(_ base: Double, _ exponent: Double) -> Double {
    guard base > 0 else { return 0 }
    return exponential(exponent * logarithm(base))
  }

  package static func exponential(_ value: Double) -> Double {
    guard abs(value) < 700 else { return value < 0 ? 0 : value * .infinity }
    let doublings = (value / logarithmOfTwo).rounded()
    let rest = value - doublings * logarithmOfTwo
    var sum = 1.0
    for term in (1...14).reversed() { sum = 1 + sum * rest / Double(term) }
    return Double(sign: .plus, exponent: Int(doublings), significand: sum)
  }

  private static let logarithmOfTwo: Double = 0.693_147_180_559_945_3

  /// The natural logarithm of a positive number.
  package static func logarithm(_ value: Double) -> Double {
    guard value.isFinite else { return value }
    let root = value.significand.squareRoot()
    let ratio = (root - 1) / (root + 1)
    return 4 * oddPowerSeries(ratio, square: ratio * ratio) + Double(value.exponent) * logarithmOfTwo
  }

  /// x + x·s/3 + x·s²/5 + …
  private static func oddPowerSeries(_ value: Double, square: Double) -> Double {
    var sum = 0.0
    for term in (0..<12).reversed() { sum = 1 / Double(2 * term + 1) + square * sum }
    return value * sum
  }

  /// Multiples of `Double.pi / 2` give exactly 0 and ±1, so that a quarter turn keeps edges on the pixel grid.
  private static func sine(_ angle: Double, quarterTurnsAhead: Int) -> Double {
    guard angle.isFinite else { return .nan }
    let withinTurn = angle.remainder(dividingBy: 2 * .pi)
    let quarters = (withinTurn / (.pi / 2)).rounded()
    let rest = withinTurn - quarters * (.pi / 2)
    let quadrant = (Int(quarters) + quarterTurnsAhead) & 3
    let parity = quadrant & 1
    var sum = 1.0
    for term in (1...9).reversed() {
      let order = 2 * term - parity
      sum = 1 - sum * rest * rest / Double(order * (order + 1))
    }
    let value = parity == 0 ? rest * sum : sum
    return quadrant < 2 ? value : 0 - value
  }
}
