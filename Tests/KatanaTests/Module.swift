// KatanaTests
