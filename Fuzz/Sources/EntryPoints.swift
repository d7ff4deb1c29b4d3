import Foundation

/// libFuzzer owns the command line, so the environment says which reader to run.
private let reader: Reader = {
  guard let reader = ProcessInfo.processInfo.environment["FUZZ_READER"].flatMap(Reader.init) else {
    print("set FUZZ_READER to one of: \(Reader.allCases.map(\.rawValue).joined(separator: " "))")
    exit(2)
  }
  return reader
}()

/// An error is a right answer to bad input. Only a trap, a sanitizer's report or a hang is a finding.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  let bytes = Array(UnsafeBufferPointer(start: start, count: count))
  MainActor.assumeIsolated { _ = try? reader.read(bytes) }
  return 0
}

@_cdecl("LLVMFuzzerCustomMutator")
public func mutate(_ start: UnsafeMutablePointer<UInt8>, _ count: Int, _ capacity: Int, _ seed: UInt32) -> Int {
  var mutator = TextMutator(seed: seed)
  guard ![.paths, .encoder].contains(reader),
    let changed = mutator.mutate(Array(UnsafeBufferPointer(start: start, count: count))),
    changed.count <= capacity
  else { return mutateBytes(start, count, capacity) }
  start.update(from: changed, count: changed.count)
  return changed.count
}

@_silgen_name("LLVMFuzzerMutate")
private func mutateBytes(_ start: UnsafeMutablePointer<UInt8>, _ count: Int, _ capacity: Int) -> Int
