// SnapModelTests
