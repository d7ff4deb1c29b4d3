// SnapCasesTests
