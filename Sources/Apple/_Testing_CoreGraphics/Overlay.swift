// Swift Testing imports a module of this name wherever it can import CoreGraphics, so one must exist.
