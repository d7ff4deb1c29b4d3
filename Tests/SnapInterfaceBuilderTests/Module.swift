// SnapInterfaceBuilderTests
