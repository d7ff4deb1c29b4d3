import SnapModel

/// Notes what each name stood for, so that a change can be explained by the asset or string behind it.
extension RenderSession {
  private static let named: SessionValue<Locked<NamedResources>> = SessionValue(madeForEachSession: { _ in
    Locked(NamedResources())
  })

  package func note(color: Color, named name: String) {
    Self.named.value(in: self).withValue { _ = $0.colors[name, default: []].insert(color) }
  }

  package func note(string: String, key: String, table: String?) {
    let name = table.flatMap { $0.isEmpty || $0 == "Localizable" ? nil : "\($0)/\(key)" } ?? key
    Self.named.value(in: self).withValue { $0.strings[name] = string }
  }

  /// This session's, then those of the sessions around it, where a test may have made its view model.
  package var namedResources: [NamedResources] {
    sequence(first: self, next: \.outer).map { Self.named.value(in: $0).value }
  }
}
