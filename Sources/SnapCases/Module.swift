// SnapCases
