// SnapYAML
