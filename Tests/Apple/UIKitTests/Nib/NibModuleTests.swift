import TestSupport
import UIKit
import XCTest

private enum Kit {
  final class Tile: UIView {}
  final class TileController: UIViewController {}
}

private enum Shop {
  final class Tile: UIView {}
  final class TileController: UIViewController {}
}

/// Two modules, each with a class and a XIB of the same name.
final class NibModuleTests: XCTestCase {
  @MainActor private static let registration: Void = {
    _InterfaceClass(Kit.Tile.self, name: "Tile", module: "Kit")
    _InterfaceClass(Kit.TileController.self, name: "TileController", module: "Kit")
    _InterfaceClass(Shop.Tile.self, name: "Tile", module: "Shop")
    _InterfaceClass(Shop.TileController.self, name: "TileController", module: "Shop")
  }()

  @MainActor private func project(module: String) throws -> NibProject {
    let owner = """
      <placeholder placeholderIdentifier="IBFilesOwner" id="owner">\(XML.outlets(["view": "root"]))</placeholder>
      """
    let xib = InterfaceSamples.xib(owner + XML.root("", attributes: #"customClass="Tile" "# + module))
    let project = try NibProject(["Kit/Tile.xib": xib, "Shop/Tile.xib": xib])
    Self.registration
    for name in ["Kit", "Shop"] { _registerResources([project.path(of: name)], ofModule: name) }
    return project
  }

  @MainActor private func tile(of module: String, in project: NibProject) -> Any? {
    Bundle(_resources: [project.path(of: module)]).loadNibNamed("Tile", owner: nil)?.first
  }

  @MainActor func testABundleAndAControllerLoadTheirOwnModulesXIBAndClass() async throws {
    let project = try project(module: #"customModule="Renamed" customModuleProvider="target""#)
    XCTAssertTrue(tile(of: "Kit", in: project) is Kit.Tile)
    XCTAssertTrue(tile(of: "Shop", in: project) is Shop.Tile)
    XCTAssertTrue(Kit.TileController().view is Kit.Tile)
    XCTAssertTrue(Shop.TileController().view is Shop.Tile)
    XCTAssertEqual(project.reports, [])
  }

  @MainActor func testAModuleThatIsNamedOutrightWins() async throws {
    XCTAssertTrue(tile(of: "Kit", in: try project(module: #"customModule="Shop""#)) is Shop.Tile)
  }
}
