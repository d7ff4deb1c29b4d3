// SnapDevicesTests
