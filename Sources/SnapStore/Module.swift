// SnapStore
