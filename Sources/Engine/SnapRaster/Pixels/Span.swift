import SnapModel

/// Four premultiplied pixels.
private typealias Quad = SIMD4<UInt32>
/// A factor out of 255 for each of four pixels, held twice so that it can multiply two channels at once.
private typealias Weights = SIMD8<UInt16>

/// A run of pixels in one row, and the ways to paint it. Every product is rounded to the nearest 255th.
struct Span {
  let pixels: UnsafeMutablePointer<UInt32>
  let count: Int

  @inline(__always)
  func paint(_ color: UInt32) {
    if color >= 0xFF00_0000 {
      pixels.update(repeating: color, count: count)
    } else if color != 0 {
      update { old, _ in over(Quad(repeating: color), old) }
    }
  }

  @inline(__always)
  func paint(_ color: UInt32, coverage: UnsafePointer<UInt8>) {
    let source = Quad(repeating: color)
    if color >= 0xFF00_0000 {
      update(coverage) { old, weights, _ in mix(old, source, weights) }
    } else {
      update(coverage) { old, weights, _ in over(scale(source, weights), old) }
    }
  }

  /// The same result as `paint(_:coverage:)`, faster when most pixels are wholly in or out.
  @inline(__always)
  func paintShape(_ color: UInt32, coverage: UnsafePointer<UInt8>) {
    guard color >= 0xFF00_0000 else { return paint(color, coverage: coverage) }
    var offset = 0
    while offset &+ 8 <= count {
      let (part, levels) = (Span(pixels: pixels + offset, count: 8), coverage + offset)
      switch UnsafeRawPointer(levels).loadUnaligned(as: UInt64.self) {
      case 0: break
      case .max: part.paint(color)
      default: part.paint(color, coverage: levels)
      }
      offset &+= 8
    }
    Span(pixels: pixels + offset, count: count &- offset).paint(color, coverage: coverage + offset)
  }

  func paint(_ source: UnsafePointer<UInt32>) {
    update { old, offset in over(load(source + offset), old) }
  }

  func paint(_ source: UnsafePointer<UInt32>, coverage: UnsafePointer<UInt8>) {
    update(coverage) { old, weights, offset in over(scale(load(source + offset), weights), old) }
  }

  /// Goes back to `original` as far as the coverage is lacking.
  func restore(_ original: UnsafePointer<UInt32>, outside coverage: UnsafePointer<UInt8>) {
    update { new, offset in
      let word = UnsafeRawPointer(coverage + offset).loadUnaligned(as: UInt32.self)
      return word == .max ? new : mix(load(original + offset), new, weights(bytes: word))
    }
  }

  /// Replaces each pixel's colour and keeps its alpha as coverage.
  func tint(_ color: UInt32) {
    update { old, _ in scale(Quad(repeating: color), weights(old &>> 24)) }
  }

  /// The last four may reach past the span, where no coverage leaves the pixels as they are.
  @inline(__always)
  private func update(_ coverage: UnsafePointer<UInt8>, _ change: (Quad, Weights, Int) -> Quad) {
    @inline(__always) func step(at offset: Int, inside: UInt32) {
      let word = UnsafeRawPointer(coverage + offset).loadUnaligned(as: UInt32.self) & inside
      store(change(load(pixels + offset), weights(bytes: word), offset), at: offset)
    }
    var offset = 0
    while offset &+ 4 <= count {
      step(at: offset, inside: .max)
      offset &+= 4
    }
    if offset < count { step(at: offset, inside: 1 &<< UInt32(truncatingIfNeeded: 8 &* (count &- offset)) &- 1) }
  }

  @inline(__always)
  private func update(_ change: (Quad, Int) -> Quad) {
    var offset = 0
    while offset &+ 4 <= count {
      store(change(load(pixels + offset), offset), at: offset)
      offset &+= 4
    }
    guard offset < count else { return }
    let last = change(load(pixels + offset), offset)
    for lane in 0..<count &- offset { pixels[offset &+ lane] = last[lane] }
  }

  @inline(__always)
  private func store(_ quad: Quad, at offset: Int) {
    UnsafeMutableRawPointer(pixels + offset).storeBytes(of: quad, as: Quad.self)
  }
}

@inline(__always)
private func load(_ pixels: UnsafePointer<UInt32>) -> Quad { UnsafeRawPointer(pixels).loadUnaligned(as: Quad.self) }

@inline(__always)
private func weights(_ factors: Quad) -> Weights { unsafeBitCast(factors | factors &<< 16, to: Weights.self) }

@inline(__always)
private func weights(bytes word: UInt32) -> Weights {
  weights(Quad(truncatingIfNeeded: unsafeBitCast(word, to: SIMD4<UInt8>.self)))
}

@inline(__always)
private func split(_ quad: Quad) -> (redBlue: Weights, greenAlpha: Weights) {
  let pairs = unsafeBitCast(quad, to: Weights.self)
  return (pairs & 0xFF, pairs &>> 8)
}

/// Divides products by 255, rounding, and packs them into pixels again.
@inline(__always)
private func join(_ redBlue: Weights, _ greenAlpha: Weights) -> Quad {
  let (low, high): (Weights, Weights) = (redBlue &+ 128, greenAlpha &+ 128)
  let (lowSum, highSum): (Weights, Weights) = (low &+ low &>> 8, high &+ high &>> 8)
  return unsafeBitCast((lowSum &>> 8) | (highSum & 0xFF00), to: Quad.self)
}

@inline(__always)
private func scale(_ quad: Quad, _ weights: Weights) -> Quad {
  let (redBlue, greenAlpha) = split(quad)
  return join(redBlue &* weights, greenAlpha &* weights)
}

@inline(__always)
private func mix(_ from: Quad, _ to: Quad, _ weights: Weights) -> Quad {
  let (old, new) = (split(from), split(to))
  let rest: Weights = 255 &- weights
  let redBlue: Weights = old.redBlue &* rest &+ new.redBlue &* weights
  let greenAlpha: Weights = old.greenAlpha &* rest &+ new.greenAlpha &* weights
  return join(redBlue, greenAlpha)
}

@inline(__always)
private func over(_ source: Quad, _ backdrop: Quad) -> Quad { source &+ scale(backdrop, weights(~source &>> 24)) }

extension Color {
  var premultiplied: UInt32 {
    let opacity = alpha.limited(to: 0...1)
    return UInt32(
      channels: SIMD4(red.limited(to: 0...1), green.limited(to: 0...1), blue.limited(to: 0...1), 1) * opacity)
  }
}

extension UInt32 {
  /// From premultiplied red, green, blue and alpha between 0 and 1. No colour is left above the alpha.
  @inline(__always)
  init(channels: SIMD4<Double>) {
    let alpha = channels.w.limited(to: 0...1)
    func byte(_ value: Double) -> UInt32 { UInt32(value.limited(to: 0...alpha) * 255 + 0.5) }
    let (red, green, blue) = (byte(channels.x), byte(channels.y), byte(channels.z))
    self = red | green << 8 | blue << 16 | byte(alpha) << 24
  }

  @inline(__always)
  var channels: SIMD4<Double> {
    SIMD4<Double>(Double(self & 0xFF), Double(self >> 8 & 0xFF), Double(self >> 16 & 0xFF), Double(self >> 24)) / 255
  }
}
