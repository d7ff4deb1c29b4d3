import SnapModel

/// A function of any of PDF's four types, as shadings, tints and soft masks have.
struct PDFFunction {
  typealias Interval = (low: Double, high: Double)
  typealias Body = ([Double]) throws -> [Double]

  private let domain: [Interval]
  private let range: [Interval]
  private let body: Body
  private let reading: Reading

  /// An array of functions gives their results in turn.
  init(_ object: PDFObject) throws {
    reading = object.file.reading
    (domain, range) = (object["Domain"].pairs, object["Range"].pairs)
    body = try reading.nested { try Self.body(of: object) }
  }

  func callAsFunction(_ inputs: [Double]) throws -> [Double] {
    try reading.spend(steps: 8 + inputs.count)
    let outputs = try body(Self.clamp(inputs, to: domain))
    try reading.spend(steps: outputs.count)
    return Self.clamp(outputs, to: range)
  }

  static func map(_ value: Double, from source: Interval, to target: Interval) -> Double {
    guard source.high != source.low else { return target.low }
    return target.low + (value - source.low) / (source.high - source.low) * (target.high - target.low)
  }

  static func damaged(_ what: String) -> InputError { InputError("the PDF is damaged: \(what)") }

  private static func clamp(_ values: [Double], to intervals: [Interval]) -> [Double] {
    var values = values
    for (index, interval) in zip(values.indices, intervals) {
      values[index] = min(max(values[index], interval.low), interval.high)
    }
    return values
  }

  private static func body(of object: PDFObject) throws -> Body {
    if object.isArray {
      let parts = try object.elements.map(PDFFunction.init)
      return { inputs in try parts.flatMap { try $0(inputs) } }
    }
    switch object["FunctionType"].integer {
    case 0: return try SampledFunction(object).evaluate
    case 2: return exponential(object)
    case 3: return try stitched(object)
    case 4: return try CalculatorFunction(object).evaluate
    default: throw damaged("a function has no known type")
    }
  }

  private static func exponential(_ object: PDFObject) -> Body {
    let start = object["C0"].exists ? object["C0"].numbers : [0]
    let end = object["C1"].exists ? object["C1"].numbers : [1]
    let exponent = object["N"].number ?? 1
    return { inputs in
      let input = inputs.first ?? 0
      let share = exponent == 1 ? input : exponent == 0 ? 1 : Trigonometry.power(input, exponent)
      return zip(start, end).map { $0 + ($1 - $0) * share }
    }
  }

  private static func stitched(_ object: PDFObject) throws -> Body {
    let parts = try object["Functions"].elements.map(PDFFunction.init)
    let (bounds, encodings, reading) = (object["Bounds"].numbers, object["Encode"].pairs, object.file.reading)
    guard let domain = object["Domain"].pairs.first, bounds.count == parts.count - 1, encodings.count >= parts.count
    else { throw damaged("a function's parts do not fit its bounds") }
    let edges = [domain.low] + bounds + [domain.high]
    return { inputs in
      let input = inputs.first ?? 0
      let index = bounds.firstIndex { input < $0 } ?? bounds.count
      try reading.spend(steps: index)
      return try parts[index]([map(input, from: (edges[index], edges[index + 1]), to: encodings[index])])
    }
  }
}
