// SnapTextTests
