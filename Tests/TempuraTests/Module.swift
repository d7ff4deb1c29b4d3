// TempuraTests
