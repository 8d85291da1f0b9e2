import FlowModel
import Foundation
import Testing

@testable import FlowLayout

/// Users' snapshots rely on `LayoutOptions.version` to tell a new layout from a changed graph.
///
/// Each version has a golden of its own, which is recorded once and never again.
@Suite struct LayoutVersionTests {
    private static func text() throws -> String {
        let graphs =
            (0..<6).map { LayoutGraph.random(seed: $0) } + [
                .random(seed: 7, type: .default), .sparse(count: 24, seed: 1),
            ]
        var lines: [String] = []
        for (number, graph) in graphs.enumerated() {
            for algorithm in number < 2 ? LayoutOptions.Algorithm.allCases : [.layered] {
                let layout = try graph.laidOut(
                    LayoutOptions(algorithm: algorithm, direction: FlowDirection.allCases[number % 4]))
                let corners = graph.nodes.compactMap { layout.frames[$0.id]?.origin.roundedToHundredths }
                lines += [
                    "# graph \(number), \(algorithm)",
                    corners.map { "\($0.x.shortText),\($0.y.shortText)" }.joined(separator: " "),
                ]
                lines += layout.routes.map { $0.path.mapPoints(\.roundedToHundredths).svgText }
            }
        }
        return lines.joined(separator: "\n") + "\n"
    }

    @Test func aLayoutChangesOnlyWithItsVersion() throws {
        let golden = URL(filePath: #filePath + "/../../../Fixtures/layouts/version-\(LayoutOptions.version).txt")
            .standardized
        guard FileManager.default.fileExists(atPath: golden.path) else {
            try Self.text().write(to: golden, atomically: true, encoding: .utf8)
            Issue.record("recorded \(golden.lastPathComponent): commit it, and delete the one before")
            return
        }
        let isSame = try Self.text() == String(contentsOf: golden, encoding: .utf8)
        #expect(isSame, "layouts have changed, so raise LayoutOptions.version")
    }
}
