// SnapYAMLTests
