// SnapInterfaceBuilder
