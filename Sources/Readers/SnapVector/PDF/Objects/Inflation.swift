internal import CZlib

/// What zlib data inflates to, within the limit on decompression.
struct Inflation {
  private(set) var bytes: [UInt8] = []
  /// False if the data is damaged or cut off, and `bytes` is what came before that.
  private(set) var isWhole: Bool = false

  init(_ packed: ArraySlice<UInt8>, _ reading: Reading) throws {
    let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)
    defer { stream.deallocate() }
    stream.initialize(to: z_stream())
    guard inflateInit_(stream, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size)) == Z_OK else { return }
    defer { inflateEnd(stream) }
    let chunk = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: 1 << 16)
    defer { chunk.deallocate() }
    try packed.withUnsafeBufferPointer { input in
      stream.pointee.next_in = UnsafeMutablePointer(mutating: input.baseAddress)
      stream.pointee.avail_in = uInt(input.count)
      var status = Z_OK
      while status == Z_OK {
        (stream.pointee.next_out, stream.pointee.avail_out) = (chunk.baseAddress, uInt(chunk.count))
        status = inflate(stream, Z_NO_FLUSH)
        let count = chunk.count - Int(stream.pointee.avail_out)
        try reading.spend(decompressed: count)
        bytes += UnsafeBufferPointer(rebasing: chunk[..<count])
      }
      try reading.spend(steps: Int(stream.pointee.total_in) / 8)
      isWhole = status == Z_STREAM_END
    }
  }
}
