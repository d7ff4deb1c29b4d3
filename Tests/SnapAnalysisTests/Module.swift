// SnapAnalysisTests
