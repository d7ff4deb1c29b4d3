// SnapAnalysis
