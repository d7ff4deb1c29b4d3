extension _Preview {
  /// Each of the views is a preview, as those of a `PreviewProvider` are.
  package init(providing views: @escaping () -> any View) {
    content = .provided(views)
  }
}
