import SnapModel

/// A function in PDF's subset of PostScript, which has conditions but no loops.
struct CalculatorFunction {
  private enum Instruction {
    case push(Operand)
    case apply(Operator)
    case branch(whenTrue: [Instruction], otherwise: [Instruction])
  }

  /// `not` is the only operator for which a boolean is not simply 0 or 1.
  private struct Operand {
    let value: Double
    var isBoolean: Bool = false

    var integer: Int { Int(value.limited(to: Double(Int32.min)...Double(Int32.max))) }
  }

  private enum Operator: String {
    case abs, ceiling, cos, cvi, cvr, floor, ln, log, neg, not, round, sin, sqrt, truncate
    case add, and, atan, bitshift, div, eq, exp, ge, gt, idiv, le, lt, mod, mul, ne, or, sub, xor
    case copy, dup, exch, index, pop, roll
  }

  private let program: [Instruction]
  private let outputCount: Int
  private let reading: Reading

  private static let deepestStack: Int = 1000
  private static let fault: InputError = PDFFunction.damaged("a calculator function cannot be run")

  init(_ object: PDFObject) throws {
    var lexer = PDFLexer(try object.bytes())
    (outputCount, reading) = (object["Range"].pairs.count, object.file.reading)
    try reading.spend(steps: 10 * lexer.bytes.count)
    guard try lexer.next()?.word == "{" else { throw Self.fault }
    program = try Self.block(&lexer, depth: 0)
  }

  func evaluate(_ inputs: [Double]) throws -> [Double] {
    var stack = inputs.map { Operand(value: $0) }
    try run(program, on: &stack)
    guard stack.count >= outputCount else { throw Self.fault }
    return stack.suffix(outputCount).map(\.value)
  }

  private static func block(_ lexer: inout PDFLexer, depth: Int) throws -> [Instruction] {
    try Limit.nesting.check(depth)
    var (instructions, blocks): ([Instruction], [[Instruction]]) = ([], [])
    while let token = try lexer.next() {
      switch token.word {
      case "}": return instructions
      case "{": blocks.append(try block(&lexer, depth: depth + 1))
      case "if", "ifelse":
        guard blocks.count == (token.word == "if" ? 1 : 2) else { throw fault }
        instructions.append(.branch(whenTrue: blocks[0], otherwise: blocks.count > 1 ? blocks[1] : []))
        blocks = []
      case "true", "false": instructions.append(.push(Operand(value: token.word == "true" ? 1 : 0, isBoolean: true)))
      case let word:
        if let known = word.flatMap(Operator.init) {
          instructions.append(.apply(known))
        } else {
          guard let number = token.number ?? word.flatMap(Double.init) else { throw fault }
          instructions.append(.push(Operand(value: number)))
        }
      }
    }
    throw fault
  }

  private func run(_ instructions: [Instruction], on stack: inout [Operand]) throws {
    try reading.spend(steps: instructions.count)
    for instruction in instructions {
      guard stack.count < Self.deepestStack else { throw Self.fault }
      switch instruction {
      case .push(let operand): stack.append(operand)
      case .branch(let whenTrue, let otherwise): try run(Self.pop(&stack).value != 0 ? whenTrue : otherwise, on: &stack)
      case .apply(let operation): try apply(operation, to: &stack)
      }
    }
  }

  private static func pop(_ stack: inout [Operand]) throws -> Operand {
    guard let top = stack.popLast() else { throw fault }
    return top
  }

  private func apply(_ operation: Operator, to stack: inout [Operand]) throws {
    let top = try Self.pop(&stack)
    switch operation {
    case .pop: break
    case .dup:
      stack.append(top)
      stack.append(top)
    case .exch:
      let under = try Self.pop(&stack)
      stack.append(top)
      stack.append(under)
    case .copy:
      guard (0...stack.count).contains(top.integer) else { throw Self.fault }
      try reading.spend(steps: top.integer)
      stack += Array(stack.suffix(top.integer))
    case .index:
      guard stack.indices.contains(top.integer) else { throw Self.fault }
      stack.append(stack[stack.count - 1 - top.integer])
    case .roll:
      let count = try Self.pop(&stack).integer
      guard (0...stack.count).contains(count) else { throw Self.fault }
      try reading.spend(steps: count)
      let shift = count == 0 ? 0 : (top.integer % count + count) % count
      let (rolled, start) = (Array(stack.suffix(count)), stack.count - count)
      stack.replaceSubrange(start..., with: rolled.suffix(shift) + rolled.dropLast(shift))
    case .not:
      stack.append(Operand(value: top.isBoolean ? 1 - top.value : Double(~top.integer), isBoolean: top.isBoolean))
    default:
      let result =
        try Self.unary(operation, top.value).map { Operand(value: $0) } ?? Self.binary(operation, Self.pop(&stack), top)
      stack.append(result)
    }
  }

  private static func unary(_ operation: Operator, _ value: Double) -> Double? {
    switch operation {
    case .abs: abs(value)
    case .ceiling: value.rounded(.up)
    case .cos: Trigonometry.cosine(value / 180 * .pi)
    case .cvi, .truncate: value.rounded(.towardZero)
    case .cvr: value
    case .floor: value.rounded(.down)
    case .ln: value > 0 ? Trigonometry.logarithm(value) : 0
    case .log: value > 0 ? Trigonometry.logarithm(value) / Trigonometry.logarithm(10) : 0
    case .neg: -value
    case .round: (value + 0.5).rounded(.down)
    case .sin: Trigonometry.sine(value / 180 * .pi)
    case .sqrt: value.squareRoot()
    default: nil
    }
  }

  private static func binary(_ operation: Operator, _ left: Operand, _ right: Operand) -> Operand {
    func truth(_ holds: Bool) -> Operand { Operand(value: holds ? 1 : 0, isBoolean: true) }
    func bits(_ value: Int) -> Operand { Operand(value: Double(value), isBoolean: left.isBoolean) }
    let (first, second) = (left.value, right.value)
    switch operation {
    case .add: return Operand(value: first + second)
    case .sub: return Operand(value: first - second)
    case .mul: return Operand(value: first * second)
    case .div: return Operand(value: first / second)
    case .idiv: return bits(right.integer == 0 ? 0 : left.integer / right.integer)
    case .mod: return bits(right.integer == 0 ? 0 : left.integer % right.integer)
    case .exp:
      let isOdd = first < 0 && right.integer & 1 == 1
      return Operand(value: second == 0 ? 1 : Trigonometry.power(abs(first), second) * (isOdd ? -1 : 1))
    case .atan:
      let degrees = Trigonometry.arctangent(y: first, x: second) / .pi * 180
      return Operand(value: degrees < 0 ? degrees + 360 : degrees)
    case .and: return bits(left.integer & right.integer)
    case .or: return bits(left.integer | right.integer)
    case .xor: return bits(left.integer ^ right.integer)
    case .bitshift: return bits(Int(Int32(left.integer) << right.integer))
    case .eq: return truth(first == second)
    case .ne: return truth(first != second)
    case .ge: return truth(first >= second)
    case .gt: return truth(first > second)
    case .le: return truth(first <= second)
    default: return truth(first < second)
    }
  }
}
