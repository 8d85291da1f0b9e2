import FlowSnapshotTesting
import Foundation
import Testing

@Suite struct StoreTests {
    private let scratch: Scratch = Scratch()
    private let original: Scene
    private let changed: Scene

    init() throws {
        original = try Scene(checkout())
        changed = try Scene(checkout { $0.nodes[5].data = "<Send>" })
    }

    @Test(arguments: [
        (RecordMode.missing, [SnapshotResult.Outcome.recorded, .passed, .failed, .failed]),
        (.all, [.recorded, .recorded, .recorded, .recorded]), (.failed, [.recorded, .passed, .recorded, .passed]),
        (.never, [.missing, .missing, .missing, .missing]),
    ])
    func recordsAsItsModeSays(mode: RecordMode, outcomes: [SnapshotResult.Outcome]) throws {
        let results = try [original, original, changed, changed].map {
            try scratch.store(mode).verify($0, named: "a/b")
        }
        #expect(results.map(\.outcome) == outcomes)
        #expect(results.allSatisfy { ($0.failureMessage == nil) == ($0.outcome == .passed) })
    }

    @Test func aFirstRecordingNamesAPictureToLookAt() throws {
        let message = try #require(try scratch.store(.missing).verify(original, named: "flow").failureMessage)
        let path = try #require(message.firstMatch(of: /Picture: +(.*)/)).1
        #expect(try PixelImage(png: Data(contentsOf: URL(filePath: String(path)))).width == Int(original.size.width))
    }

    @Test func theEnvironmentChoosesTheMode() throws {
        #expect(try RecordMode(environment: [:]) == .missing && RecordMode(environment: ["CI": "true"]) == .never)
        #expect(try RecordMode(environment: ["CI": "1", "FLOWPRESS_RECORD": "Failed"]) == .failed)
        #expect(throws: FlowError.self) { try RecordMode(environment: ["FLOWPRESS_RECORD": "yes"]) }
    }

    @Test(arguments: [SnapshotStrategy.geometry, .png, .svg])
    func aFailureLeavesAStripUntilItIsMended(strategy: SnapshotStrategy) throws {
        let store = try scratch.store(.missing)
        _ = try store.verify(original, named: "flow", as: strategy)
        let result = try store.verify(changed, named: "flow", as: strategy)
        let (strip, message) = (try #require(result.strip), try #require(result.failureMessage))
        #expect(
            message.contains("now labelled") && message.contains(strip.path)
                && message.contains("FLOWPRESS_RECORD=failed"))
        #expect(try PixelImage(png: Data(contentsOf: strip)).width > 3 * Int(original.size.width) - 20)
        #expect(try store.verify(original, named: "flow", as: strategy).outcome == .passed)
        #expect(!FileManager.default.fileExists(atPath: strip.path))
    }

    @Test(arguments: [
        (#""layoutVersion": "#, #""layoutVersion": 99"#, "layout is now version"),
        (#""font": ""#, #""font": "Old "#, "the font is now"), (#""snapshot": 1"#, #""snapshot": 2"#, "format 2"),
        (#""nodes""#, "<<<<<<< HEAD", "cannot be used"),
    ])
    func anUpgradeIsReportedAsJustThat(old: String, new: String, expected: String) throws {
        let store = try scratch.store(.missing)
        let file = try store.verify(original, named: "flow").file
        try Data(String(contentsOf: file, encoding: .utf8).replacing(old, with: new).utf8).write(to: file)
        let moved = try Scene(checkout { $0.nodes[0].position.x += 9 })
        let message = try #require(store.verify(moved, named: "flow").failureMessage)
        #expect(message.contains(expected) && !message.contains("moved"))
    }

    @Test func anUpgradeHidesNoChangeOfSubstance() throws {
        let store = try scratch.store(.missing)
        let file = try store.verify(original, named: "flow").file
        try Data(String(contentsOf: file, encoding: .utf8).replacing(#""font": ""#, with: #""font": "Old "#).utf8)
            .write(to: file)
        #expect(try store.verify(changed, named: "flow").failureMessage?.contains("is now labelled") == true)
    }

    @Test func aNewDanglingEdgeFailsASnapshot() throws {
        let store = try scratch.store(.missing)
        _ = try store.verify(original, named: "flow")
        let dangling = try Scene(checkout { $0.edges.append(FlowEdge(id: "e9", source: "ship", target: "gone")) })
        #expect(try store.verify(dangling, named: "flow").failureMessage?.contains("now dangles") == true)
    }

    @Test func namesStayInsideTheFolder() throws {
        let store = try scratch.store(.missing)
        #expect(throws: FlowError.self) { try store.verify(original, named: "../out") }
        #expect(try store.verify(original, named: "a: b?").file.lastPathComponent == "a%3A b%3F.geometry.json")
        _ = try store.verify(original, named: "old/flow")
        #expect(store.obsoleteFiles(keeping: ["a: b?"]).map(\.lastPathComponent) == ["flow.geometry.json"])
    }

    @Test func manyThreadsMayShareASnapshot() async throws {
        let store = try scratch.store(.missing)
        let outcomes = try await withThrowingTaskGroup(of: SnapshotResult.Outcome.self) { group in
            for _ in 0..<16 { group.addTask { try store.verify(Scene(checkout()), named: "shared", as: .png).outcome } }
            return try await group.reduce(into: []) { $0.append($1) }
        }
        #expect(outcomes.contains(.recorded) && !outcomes.contains(.failed))
    }

    @Test func reportsKeepUsersTextAsText() throws {
        let store = try scratch.store(.missing)
        let results = try [original, original, changed].map { try store.verify($0, named: "a&b") }
        let report = SnapshotReport(results: results, errors: [.init(name: "<bad>", message: "no <graph>")])
        #expect(report.summary == "1 passed, 1 failed, 1 recorded, 1 not drawn")
        #expect(report.junit.contains(#"tests="4" failures="2" errors="1""#))
        #expect(report.html.components(separatedBy: "data:image/png").count == 4)
        for text in [report.junit, report.html] {
            #expect(
                text.contains("&lt;Send&gt;") && !["<Send>", "<bad>", "<graph>", "a&b"].contains(where: text.contains))
        }
    }

    @Test func theAssertionFailsAtItsCaller() {
        let line = #line + 2
        withKnownIssue {
            assertFlowSnapshot(of: checkout(), named: "flow", record: .missing, in: scratch.url)
        } matching: { issue in
            issue.sourceLocation?.line == line && issue.comments.first?.rawValue.hasPrefix("Recorded") == true
        }
        assertFlowSnapshot(of: checkout(), named: "flow", record: .missing, in: scratch.url)
    }
}
