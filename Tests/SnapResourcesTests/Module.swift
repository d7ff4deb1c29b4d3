// SnapResourcesTests
