// SnapImageTests
