// SnapRaster
