// SnapStoreTests
