import Foundation

/// A case file and its reference as the first release wrote them. Every release must read them, so never change them.
package enum FormatOne {
  package static let caseFile: String = """
    view: {type: view, subviews: [{type: view, id: box, frame: [2, 1, 4, 3], backgroundColor: "#336699"}]}
    matrix: {devices: [{name: tiny, size: [8, 6], scale: 1}]}
    """

  package static let reference: [UInt8] = Array(
    Data(base64Encoded: encoded, options: .ignoreUnknownCharacters) ?? Data())

  private static let encoded: String = """
    iVBORw0KGgoAAAANSUhEUgAAAAgAAAAGCAIAAABxZ0isAAAAAXNSR0IArs4c6QAAADBJREFUeAHt/TENADAMwwBYoTRO4zS0WaVKvRoIlj8fpo
    DtVTqc+8YOIiACrINSBD60HUCTD8caUAAAALJ0c05QAAG2ynregry+5wrrp8LSgvNCe86tb6/niUrxMebgWnhUWAAAANZ4nFWO3QqDMAxG3yXX
    QVonMvoq4kW1cci2VmL3R+m7Lwpl8yIQkpPzJcEUfFzBpIzA5B0xMRiNsI72Rnv3nOklRJdgYnuXWadQ4RnbHmF2YHYAtgsm8od1/CxUgIwJBj
    teLxwe3m1YVaOqGqkWtcDFXqPGBk/FPoS3yBcr30Uw6i/nBx5y+vwFKjU/gfLXKRoAAAAASUVORK5CYII=
    """
}
