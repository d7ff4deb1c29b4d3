import SnapAdapterJob

/// The members that have come or gone since a module was searched, in it and in the modules below it.
struct MemberChanges {
  private var members: Set<AdapterJob.LeafMember>
  /// Whether one of its own was changed. That may change the type of code which does not name it.
  let hasRedeclaration: Bool

  init(from old: [AdapterJob.LeafMember], to new: [AdapterJob.LeafMember]) {
    members = Set(old).symmetricDifference(new)
    let (gone, come) = (members.intersection(old), members.intersection(new))
    hasRedeclaration = !Set(gone.map(\.fullName)).isDisjoint(with: come.map(\.fullName))
  }

  var isEmpty: Bool { members.isEmpty }

  mutating func add(_ below: MemberChanges) { members.formUnion(below.members) }

  /// Whether a file may no longer need its repairs. A member may meet a requirement, and so concern its whole type.
  func mayMend(_ repairs: [Repair], in text: String) -> Bool {
    if repairs.isEmpty || members.isEmpty { return false }
    let owners = Set(members.map(\.owner))
    let repairedTypes = repairs.compactMap { $0.owner?.split(separator: ".").last.map(String.init) }
    return !owners.isDisjoint(with: repairedTypes) || text.hasWord(among: Set(members.map { $0.name[...] }))
  }
}
