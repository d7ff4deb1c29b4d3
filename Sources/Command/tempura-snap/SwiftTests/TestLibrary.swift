import Foundation
import SnapModel

/// What a line of a test process's output says.
enum TestEvent: Equatable {
  case started(String)
  case ended
  case failed(InputError)
}

/// How to drive one testing library in a test executable. A test is named as the library lists it.
protocol TestLibrary: Sendable {
  var listingArguments: [String] { get }

  /// Runs some of `remaining`, and nothing else of `all`, one test at a time.
  func arguments(toRun remaining: [String], of all: [String]) -> [String]
  func event(in line: String, remaining: [String]) -> TestEvent?
}

struct XCTestLibrary: TestLibrary {
  /// Linux takes at most 128 kB in one argument.
  private static let mostBytes: Int = 100_000

  let listingArguments: [String] = ["--list-tests"]

  func arguments(toRun remaining: [String], of all: [String]) -> [String] {
    if remaining.count == all.count { return [] }
    var bytes = 0
    let batch = remaining.prefix { name in
      bytes += name.utf8.count + 1
      return bytes < Self.mostBytes
    }
    return [batch.joined(separator: ",")]
  }

  func event(in line: String, remaining: [String]) -> TestEvent? {
    if var failure = InputError(toolOutput: line, marker: "error:") {
      guard let separator = failure.message.firstRange(of: " : ") else { return nil }
      failure.message = String(failure.message[separator.upperBound...])
      return .failed(failure)
    }
    // A test's own output may lack its last line break.
    guard let opening = line.firstRange(of: "Test Case '") else { return nil }
    let parts = line[opening.upperBound...].split(separator: "'", maxSplits: 1)
    guard parts.count == 2 else { return nil }
    guard parts[1].hasPrefix(" started") else { return .ended }
    // `Module.Class/test` is printed as `Class.test`. Tests run in the order in which they are listed.
    let suffix = "." + parts[0].replacing(".", with: "/")
    return .started(remaining.first { $0.hasSuffix(suffix) } ?? String(parts[0]))
  }
}

struct SwiftTestingLibrary: TestLibrary {
  /// Version 0 of Swift Testing's event stream.
  private struct Record: Decodable {
    struct Payload: Decodable {
      let kind: String
      let testID: String?
      let issue: Issue?
      let messages: [Message]?
    }

    struct Issue: Decodable {
      let isKnown: Bool
      let sourceLocation: Place?
    }

    // swift-format-ignore: AlwaysUseLowerCamelCase
    struct Place: Decodable {
      let _filePath: String?
      let fileID: String
      let line: Int
    }

    struct Message: Decodable {
      let text: String
    }

    let payload: Payload
  }

  private static let selection: [String] = ["--testing-library", "swift-testing"]

  let listingArguments: [String] = selection + ["--list-tests"]

  func arguments(toRun remaining: [String], of all: [String]) -> [String] {
    let skips = Set(all).subtracting(remaining).sorted().flatMap {
      ["--skip", "^\(NSRegularExpression.escapedPattern(for: $0))(/|$)"]
    }
    let stream = ["--event-stream-output-path", "/dev/stdout", "--event-stream-version", "0"]
    return Self.selection + ["--no-parallel"] + stream + skips
  }

  func event(in line: String, remaining: [String]) -> TestEvent? {
    guard let start = line.firstRange(of: "{\"")?.lowerBound,
      let event = try? JSONDecoder().decode(Record.self, from: Data(line[start...].utf8)).payload
    else { return nil }
    switch event.kind {
    case "testStarted":
      // A function's id ends with its place in the source. Suites start and end too.
      let test = remaining.first { event.testID == $0 || event.testID?.hasPrefix($0 + "/") == true }
      return test.map(TestEvent.started)
    case "testEnded": return .ended
    case "issueRecorded" where event.issue?.isKnown == false:
      let place = event.issue?.sourceLocation.map { SourceLocation(file: $0._filePath ?? $0.fileID, line: $0.line) }
      return .failed(InputError((event.messages ?? []).map(\.text).joined(separator: "; "), at: place))
    default: return nil
    }
  }
}
