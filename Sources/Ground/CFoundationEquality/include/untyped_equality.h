// SwiftPM requires a header. The target does its work when it is loaded, and declares nothing.
