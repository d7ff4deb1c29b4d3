// SnapImage
