import SnapModel

extension TypeIndex {
  /// An index that has the whole of these types, and of all that they inherit from or conform to. Of others it has parts.
  static func covering(_ names: [String], among files: [UnparsedFile], library: Library) throws(InputError) -> TypeIndex
  {
    var wanted = Set(names.map(UnparsedFile.lastWord))
    while true {
      let declaring = files.filter { !$0.typeNames.isDisjoint(with: wanted) }
      let index = TypeIndex(app: try UnparsedFile.parse(declaring), library: library)
      let types = index.types.filter { wanted.contains(UnparsedFile.lastWord(of: $0.name)) }
      let inherited = types.flatMap(index.protocols).map(UnparsedFile.lastWord)
      if wanted.isSuperset(of: inherited) { return index }
      wanted.formUnion(inherited)
    }
  }
}
