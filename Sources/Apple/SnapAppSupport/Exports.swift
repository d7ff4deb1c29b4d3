// What adapted app sources need from Objective-C and from Apple's Foundation. The adapter imports this into every file.
@_exported import FoundationNetworking
@_exported import FoundationXML
@_exported import UIKit

@discardableResult
public func autoreleasepool<Result>(invoking body: () throws -> Result) rethrows -> Result {
  try body()
}
