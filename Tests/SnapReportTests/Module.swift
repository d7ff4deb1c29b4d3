// SnapReportTests
