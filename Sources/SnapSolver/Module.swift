// SnapSolver
