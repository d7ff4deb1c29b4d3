// swift-format-ignore-file: TypeNamesShouldBeCapitalized

// The 4 by 4 matrices of `simd`, with which apps work out transforms. The vectors are Swift's own.

public typealias simd_double4x4 = _Matrix4<Double>
public typealias simd_float4x4 = _Matrix4<Float>
public typealias double4x4 = simd_double4x4
public typealias float4x4 = simd_float4x4

public struct _Matrix4<Scalar: SIMDScalar & FloatingPoint>: Equatable {
  private var storage: [SIMD4<Scalar>]

  public init(_ columns: [SIMD4<Scalar>]) {
    guard columns.count == 4 else { fatalError("a 4 by 4 matrix needs four vectors") }
    storage = columns
  }

  public init(rows: [SIMD4<Scalar>]) { self = Self(rows).transpose }

  public var transpose: Self { Self((0..<4).map { row in SIMD4(storage.map { $0[row] }) }) }

  public subscript(column: Int) -> SIMD4<Scalar> { storage[column] }
  public subscript(column: Int, row: Int) -> Scalar { storage[column][row] }

  public static func * (row: SIMD4<Scalar>, matrix: Self) -> SIMD4<Scalar> {
    SIMD4(matrix.storage.map { ($0 * row).sum() })
  }

  public static func * (matrix: Self, column: SIMD4<Scalar>) -> SIMD4<Scalar> { column * matrix.transpose }
  public static func * (left: Self, right: Self) -> Self { Self(right.storage.map { left * $0 }) }
}
