extension SystemLook {
  package static let ios26: SystemLook = SystemLook(version: "26.0")
}
