// SnapReport
