import FlowImport
import FlowSnapshotTesting
import Foundation
import Testing
import XCTest

private let fixtures: URL = URL(fileURLWithPath: #filePath).appendingPathComponent("../../../Fixtures").standardized
private let goldens: URL = fixtures.appendingPathComponent("snapshots")

private func document(_ path: String) throws -> FlowDocument {
    try ImportedFlow(Data(contentsOf: fixtures.appendingPathComponent(path))).document
}

/// The few pictures that are pinned. Geometry and pixels are kept apart, so a failure says which half moved.
@Suite struct GoldenTests {
    @Test(arguments: ["swiftflow/every-field.json", "formats/orders.json", "formats/orders.canvas"])
    func geometry(path: String) throws {
        assertFlowSnapshot(of: try document(path), named: path, in: goldens)
    }

    /// Cairo's versions differ a little on tight curves.
    @Test func pixels() {
        assertFlowSnapshot(
            of: checkout(), named: "checkout-dark", as: .png(channelTolerance: 16),
            options: RenderOptions(theme: .dark, pattern: .dots), in: goldens)
    }
}

/// The same assertion from the other framework.
final class XCTestGoldenTests: XCTestCase {
    func testWebSVG() {
        assertFlowSnapshot(of: checkout(), named: "checkout", as: .svg, in: goldens)
    }
}
