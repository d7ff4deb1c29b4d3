// Swift Testing imports a module of this name wherever it can import UIKit, so one must exist.
