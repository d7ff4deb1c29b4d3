// SnapRunner
