// SnapSolverTests
