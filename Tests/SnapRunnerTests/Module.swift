// SnapRunnerTests
