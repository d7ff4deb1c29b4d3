import Foundation
import SnapModel

/// Swift Testing, through the arguments that SwiftPM passes to a test executable, and its stream of events.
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

  /// The exit status when there is nothing to list or to run.
  private static let noTestsFound: Int32 = 69
  private static let selection: [String] = ["--testing-library", "swift-testing"]

  let listingArguments: [String] = selection + ["--list-tests"]

  func isTest(listed line: String) -> Bool {
    // The notice that there are no tests starts with a word and a space.
    line.prefix { !$0.isWhitespace }.contains(".")
  }

  func isOrdinary(exitStatus: Int32, afterFailure: Bool) -> Bool {
    exitStatus == 0 || exitStatus == Self.noTestsFound || exitStatus == 1 && afterFailure
  }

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
