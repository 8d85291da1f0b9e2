import FlowModel
import Foundation
import Testing

@testable import FlowLayout

@Suite struct EdgePathTests {
    /// The points that define a shape, without those that repeat or lie on a straight run.
    private func shape(_ path: FlowPath) -> [XYPosition] {
        var clean = FlowPath(start: path.start)
        for segment in path.segments {
            if case .quadratic(let control, let end) = segment, control == end || control == clean.end {
                clean.addLine(to: end)
            } else {
                clean.append(FlowPath(start: clean.end, segments: [segment]))
            }
        }
        return clean.flattened(steps: 4)
    }

    @Test(arguments: [("react-flow", CurveStyle.reactflow, 650), ("swiftflow", .swiftflow, 700)])
    func agreesWithTheEditors(table: String, curves: CurveStyle, count: Int) throws {
        let file = URL(filePath: #filePath).appending(path: "../../../Fixtures/edge-paths/\(table).tsv").standardized
        let rows = try String(contentsOf: file, encoding: .utf8).split(separator: "\n").dropFirst()
        #expect(rows.count == count)
        for row in rows {
            let cells = row.split(separator: "\t").map(String.init)
            func point(_ index: Int) throws -> XYPosition {
                XYPosition(x: try #require(Double(cells[index])), y: try #require(Double(cells[index + 1])))
            }
            let edge = EdgePath(
                try #require(EdgeType(rawValue: cells[0])), from: try point(1), side: Position(rawValue: cells[3]),
                to: try point(4),
                side: Position(rawValue: cells[6]), curves: curves)
            let (ours, theirs) = (shape(edge.path), shape(try #require(FlowPath(svgText: cells[7]))))
            #expect(
                ours.count == theirs.count && zip(ours, theirs).allSatisfy { $0.distance(to: $1) < 1e-6 },
                "\(row) is not \(edge.path.svgText)")
            #expect(edge.labelPoint.distance(to: try point(8)) < 1e-6, "\(row)")
        }
    }

    @Test func boundsAndTangentsFollowTheCurve() throws {
        let path = try #require(FlowPath(svgText: "M0,0 C0,-40 100,-40 100,0"))
        #expect(path.bounds == FlowRect(x: 0, y: -30, width: 100, height: 30))
        #expect(path.startTangent == XYPosition(x: 0, y: -1))
        #expect(path.endTangent == XYPosition(x: 0, y: 1))
        #expect(abs(path.trimmed(end: 10).end.distance(to: path.end) - 10) < 1e-3)
    }

    @Test func viewportFitsBoundsAndConvertsBothWays() {
        let nodes = [
            Node(id: "g", position: XYPosition(x: 100, y: 100), data: 0, width: 50, height: 50),
            Node(
                id: "a", position: XYPosition(x: 190, y: 90), data: 0, parentId: "g", width: 20, height: 20,
                origin: .center),
            Node(id: "h", position: .zero, data: 0, hidden: true),
        ]
        let bounds = getNodesBounds(nodes: nodes)
        #expect(bounds == FlowRect(x: 100, y: 100, width: 200, height: 100))
        let viewport = getViewportForBounds(bounds: bounds, width: 420, height: 420, padding: 10)
        #expect(viewport.picturePoint(of: bounds.origin) == XYPosition(x: 10, y: 110))
        #expect(viewport.flowPoint(of: XYPosition(x: 210, y: 210)) == bounds.center)
    }
}
