import FlowImport
import FlowModel
import Foundation
import Testing

@testable import FlowLayout
@testable import FlowSnapshot

@Suite struct CrossingTests {
    @Test(arguments: 0..<20) func theSweepCountsWhatTryingEveryPairDoes(seed: UInt64) {
        var random = SeededGenerator(seed: seed)
        func coordinate() -> Double { Double(random.below(10_000_000)) / 10 }
        let lines = (0..<20).map { _ in
            var line = (0..<2 + random.below(4)).map { _ in XYPosition(x: coordinate(), y: coordinate()) }
            // Odd seeds have steps, whose pieces are level or upright.
            for index in line.indices.dropFirst() where seed % 2 == 1 {
                if index % 2 == 0 { line[index].x = line[index - 1].x } else { line[index].y = line[index - 1].y }
            }
            return line
        }
        let pieces = lines.enumerated().flatMap { index, line in
            zip(line, line.dropFirst()).map { (line: index, from: $0, to: $1) }
        }
        func parts(
            _ a: (line: Int, from: XYPosition, to: XYPosition), _ b: (line: Int, from: XYPosition, to: XYPosition)
        ) -> Bool {
            (a.to - a.from).cross(b.from - a.from) * (a.to - a.from).cross(b.to - a.from) < 0
        }
        let expected = pieces.reduce(0) { sum, a in
            sum + pieces.count { a.line < $0.line && parts(a, $0) && parts($0, a) }
        }
        #expect(expected > 10 && countCrossings(lines) == expected)
    }

    @Test func linesThatShareAnEndOrRunTogetherDoNotCross() {
        let star = (0..<50).map { [XYPosition.zero, XYPosition(x: Double($0 - 25) * 10, y: 100)] }
        #expect(countCrossings(star + star) == 0)
    }

    @Test(arguments: ["TD", "BT", "LR", "RL"]) func theBranchesOfATrunkDoNotCross(direction: String) throws {
        let source = "flowchart \(direction)\nroot --> a & b & c & d & e & f --> sink"
        #expect(try CheckReport(ImportedFlow(Data(source.utf8)).document).crossings == 0)
    }

    @Test func theCountStopsAtItsBudget() {
        let mesh = (1...10).flatMap { index -> [[XYPosition]] in
            let place = Double(index) * 10
            return [
                [.init(x: place, y: 0), .init(x: place, y: 200)], [.init(x: 0, y: place), .init(x: 200, y: place)],
            ]
        }
        #expect(countCrossings(mesh) == 100 && countCrossings(mesh, budget: 50) == nil)
    }
}
