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

#if os(Linux)
    /// Linux has no `XCTExpectFailure`, so this case keeps its failures to itself.
    final class XCTestFailureTests: XCTestCase {
        private var caught: [(message: String, line: Int)]?

        override func recordFailure(
            withDescription message: String, inFile file: String, atLine line: Int, expected: Bool
        ) {
            guard caught == nil else { return caught = (caught ?? []) + [(message, line)] }
            super.recordFailure(withDescription: message, inFile: file, atLine: line, expected: expected)
        }

        func testAFailureReachesXCTestAtItsCaller() {
            caught = []
            let line = #line + 1
            assertFlowSnapshot(of: checkout(), named: "never-recorded", record: .never, in: goldens)
            let failures = caught ?? []
            caught = nil
            XCTAssertEqual(failures.map(\.line), [line])
            XCTAssert(failures.allSatisfy { $0.message.contains("never-recorded") })
        }
    }
#endif
