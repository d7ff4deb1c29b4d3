/// The shape of a value in a case file.
indirect enum Schema: Sendable {
  struct Key: Sendable {
    let name: String
    let schema: Schema

    init(_ name: String, _ schema: Schema) {
      self.name = name
      self.schema = schema
    }
  }

  case anything, text, number, integer, boolean
  case choice([String])
  case list(Schema, count: Int? = nil)
  /// A mapping in a view, where `if` and `each` may appear too.
  case object([Key])
  /// A mapping outside the view, where there are no templates.
  case settings([Key])
  /// A mapping with any keys.
  case dictionary(Schema)
  case anyOf([Schema])
  case definition(String, Schema)
  case view
}
