// TempuraTestingTests
