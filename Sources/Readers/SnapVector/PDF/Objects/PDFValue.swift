/// An object or an operator, as the file spells it.
enum PDFValue {
  struct Reference: Hashable {
    let number: Int32
    let generation: Int32
  }

  case null
  case number(Double)
  case name(String)
  case string([UInt8])
  case array([PDFValue])
  case dictionary([String: PDFValue])
  case reference(Reference)
  /// An operator, `true` or `false`, or the end of an array or a dictionary.
  case word(String)

  var number: Double? { if case .number(let number) = self { number } else { nil } }
  var name: String? { if case .name(let name) = self { name } else { nil } }
  var word: String? { if case .word(let word) = self { word } else { nil } }
}
