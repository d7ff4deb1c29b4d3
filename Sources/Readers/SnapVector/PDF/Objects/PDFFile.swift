internal import CPDFObjects
import SnapModel

/// qpdf, which finds a file's objects and undoes the rarer filters.
package enum PDFLibrary {
  /// Asking loads the library.
  package static func version() throws(InputError) -> String {
    if let version = snap_pdf_library_version() { return String(cString: version) }
    let name = String(cString: snap_pdf_library_name())
    let package = name.split(separator: ".").filter { $0 != "so" }.joined()
    throw InputError("PDF files need \(name), which cannot be loaded; on Debian, run 'apt-get install \(package)'")
  }
}

/// An open PDF file, whose objects are read when they are first asked for.
final class PDFFile {
  let reading: Reading
  /// By stream.
  var decodedStreams: [PDFValue.Reference: PDFStream] = [:]
  private let handle: OpaquePointer
  private var objects: [PDFValue.Reference: (value: PDFValue, isStream: Bool)] = [:]

  init(_ bytes: [UInt8], _ reading: Reading) throws {
    guard bytes.prefix(1024).firstRange(of: "%PDF-".utf8) != nil else { throw InputError("the file is not a PDF") }
    let hasPackedObjects = try PackedObjects.check(bytes, reading)
    _ = try PDFLibrary.version()
    guard let handle = snap_pdf_open(bytes, bytes.count) else { throw InputError("there is not enough memory") }
    (self.handle, self.reading) = (handle, reading)
    if let reason = snap_pdf_take_error(handle) { throw InputError("cannot read the PDF: \(String(cString: reason))") }
    // What those would inflate to cannot be checked beforehand.
    if hasPackedObjects, snap_pdf_is_encrypted(handle) {
      throw InputError("the PDF is encrypted; export it without a password")
    }
  }

  deinit { snap_pdf_close(handle) }

  var trailer: PDFObject { PDFObject(.reference(PDFValue.Reference(number: 0, generation: 0)), in: self) }

  func object(_ reference: PDFValue.Reference) -> (value: PDFValue, isStream: Bool) {
    if let known = objects[reference] { return known }
    var isStream = false
    let text = String(cString: snap_pdf_object(handle, reference.number, reference.generation, &isStream))
    var lexer = PDFLexer(Array(text.utf8))
    let value = try? lexer.next()
    if value == nil { reading.omitDamage() }
    let object = (value?.word == "null" ? .null : value ?? .null, isStream)
    objects[reference] = object
    return object
  }

  func storedBytes(of stream: PDFValue.Reference) throws -> [UInt8] {
    var count = 0
    guard let start = snap_pdf_stored_bytes(handle, stream.number, stream.generation, &count) else {
      throw InputError("the PDF is damaged: object \(stream.number) cannot be read")
    }
    return Array(UnsafeBufferPointer(start: start, count: count))
  }

  /// The filter and its parameters are in PDF's syntax.
  func decode(_ bytes: [UInt8], filter: String, parameters: String) throws -> [UInt8] {
    var count = bytes.count
    guard let start = snap_pdf_decode(handle, filter, parameters, bytes, &count) else {
      throw InputError("the PDF is damaged: a stream's \(filter) filter fails")
    }
    return Array(UnsafeBufferPointer(start: start, count: count))
  }
}
