import SnapAdapterJob
import SnapModel
import SwiftSyntax

/// One round of the search for copies that build: answers the errors of one module.
struct Repairer {
  let job: RepairJob

  func repair() throws(InputError) -> RepairResult {
    var result = RepairResult()
    var faults: [Fault] = []
    for file in try SourceFile.all(at: job.errors.keys.sorted().filter { $0 != job.placeholderFile }, module: "") {
      let found = Fault.all(job.errors[file.path] ?? [], in: file)
      faults += found.map { $0.blamingPlaceholder(among: job.visiblePlaceholders) }
    }
    result.syntaxErrors = faults.filter { ($0.statements.first.map(Syntax.init) ?? $0.item).hasError }.map(\.error)
    var placeholders = Placeholders(job.placeholders)
    placeholders.giveUp(atLines: job.errors[job.placeholderFile]?.compactMap(\.location.line) ?? [])
    placeholders.add(for: faults)
    result.placeholders = placeholders.all
    // Most other errors go once the missing types are there, so nothing is dropped before that.
    guard placeholders.all == job.placeholders else {
      result.files[job.placeholderFile] = placeholders.code
      return result
    }
    var mender = Mender(job: job)
    for fault in faults where !fault.file.isReplaced(fault.token) {
      result.repairs[fault.file.path, default: []] += mender.mend(fault).map { [$0] } ?? []
    }
    for file in faults.map(\.file) where file.isEdited && result.files[file.path] == nil {
      result.files[file.path] = file.edited
    }
    return result
  }
}
