@_exported import Foundation
@_exported import QuartzCore
// Nearly every file here needs the session, and it has nothing public.
@_exported import SnapSession
