// SnapDevices
