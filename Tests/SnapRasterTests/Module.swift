// SnapRasterTests
