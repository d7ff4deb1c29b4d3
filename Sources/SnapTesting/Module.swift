// SnapTesting
