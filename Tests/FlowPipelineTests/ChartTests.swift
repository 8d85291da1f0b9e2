import FlowModel
import FlowPipeline
import FlowRender
import FlowSnapshot
import Foundation
import Testing

@testable import FlowLayout

/// The kinds of Mermaid diagram that are no graphs.
@Suite struct ChartTests {
    static let samples = [
        "day.pie", "rain.xychart", "chores.quadrant", "launch.gantt", "release.git", "bread.timeline", "train.journey",
        "parcel.packet",
    ]

    static func source(_ name: String) throws -> String {
        String(decoding: try fixture("examples/diagrams/\(name).mmd"), as: UTF8.self)
    }

    func facts(_ text: String, of name: String) throws -> [String] {
        let mark = try drawn(text: text).marks.first { $0.identity.name == name }
        return try #require(mark).identity.facts.map { "\($0.verb) \($0.value)" }
    }

    func faults(_ scene: Scene) -> [String] { CheckReport(scene, of: nil).faults.map(\.message) }

    @Test(arguments: samples, [Theme.light, .dark])
    func aChartHasNoFaultsAndFitsItsPage(name: String, theme: Theme) throws {
        var options = RenderOptions(theme: theme)
        options.maxWidth = 520
        let scene = try Pipeline(renderOptions: options, isStrict: true).scene(of: Data(Self.source(name).utf8)).value
        #expect(faults(scene) == [] && scene.size.width <= 520 && scene.nodes.isEmpty)
    }

    @Test(arguments: samples) func aChartIsStoredWholeAndIsNoFlow(name: String) throws {
        let source = Data(try Self.source(name).utf8)
        let snapshot = try Snapshot(Pipeline().scene(of: source).value)
        #expect(try FlowDifference(from: Snapshot(data: snapshot.data), to: snapshot).changes.isEmpty)
        #expect(snapshot.data.count > 1000)
        let error = #expect(throws: FlowError.self) { try Pipeline().layOut(source) }
        #expect(error?.diagnostic.message.contains("has no nodes and edges") == true)
    }

    @Test(arguments: samples) func lineEndsAndAMarkChangeNothing(name: String) throws {
        let text = try Self.source(name)
        #expect(
            try drawn(text: "\u{FEFF}" + text.replacing("\n", with: " \r\n")).text(as: .geometry)
                == drawn(text: text).text(as: .geometry))
    }

    @Test(arguments: [
        ("launch.gantt", "design, 7d", "design, 8d", #"task "Build" now ends on 4 March 2026, not on 3 March 2026"#),
        ("day.pie", ": 4.5", ": 5", #"slice "Baking" is now 5, not 4.5"#),
        ("rain.xychart", "[55, 41", "[55, 40", #"bar "Port" at "Feb" is now 40, not 41"#),
        ("release.git", #" tag: "1.0""#, "", #"commit 5 is no longer tagged "1.0""#),
        ("train.journey", "seat: 4", "seat: 2", #"task "Find a seat" now scores 2, not 4"#),
        ("bread.timeline", " : Fold it twice", "", #"event "Fold it twice" was removed"#),
    ])
    func aChangeIsToldInTheKindsOwnWords(name: String, old: String, new: String, line: String) throws {
        let text = try Self.source(name)
        let difference = try FlowDifference(
            from: Snapshot(drawn(text: text)), to: Snapshot(drawn(text: text.replacing(old, with: new))))
        #expect(difference.changes.first?.description == line)
        #expect(try difference.picture().count > 1000)
    }

    @Test(arguments: [
        ("A: 2024-01-31, 1M", "ends on 29 February 2024"),
        ("A: 2024-02-28, 2d", "ends on 1 March 2024"),
        ("A: 2024-01-01, 1.5h", "ends on 1 January 2024 at 01:30"),
        ("excludes weekends\nA: 2026-01-01, 3d", "ends on 6 January 2026"),
        ("excludes 2026-01-02\nA: 2026-01-01, 2d", "ends on 4 January 2026"),
        ("inclusiveEndDates\nA: 2026-01-01, 2026-01-02", "ends on 3 January 2026"),
        ("A: after b c, 1d\nB: b, 2026-01-01, 2d\nC: c, 2026-01-01, 5d", "starts on 6 January 2026"),
        ("A: 2026-01-01, until b\nB: b, 2026-01-09, 2d", "ends on 9 January 2026"),
        ("dateFormat DD.MM.YY h:mm a\nA: 03.04.25 1:05 pm, 1m", "starts on 3 April 2025 at 13:05"),
        ("dateFormat HH:mm\nA: 23:30, 1h", "ends at 00:30 on day 2"),
        ("B: 2d\nA: 3d", "ends after 5 d"),
    ])
    func datesFollowTheCalendar(statements: String, fact: String) throws {
        #expect(try facts("gantt\n" + statements, of: #"task "A""#).contains(fact))
    }

    @Test func onlyAStatedDayIsToday() throws {
        func hasToday(_ line: String) throws -> Bool {
            try drawn(text: "gantt\n\(line)\nA: 1990-01-01, 100y").marks.contains { $0.identity.id == "today" }
        }
        #expect(try hasToday("todayMarker 2000-01-01") && !hasToday("todayMarker stroke-width:5px") && !hasToday(""))
    }

    @Test(arguments: [
        ("gantt\nA: after nobody, 1d", "no task has the id"), ("gantt\nA: a, after b, 1d\nB: b, after a, 1d", "cycle"),
        ("gantt\nA: 2026-01-01, 1000000y", "after the year 9999"), ("gantt\nA: 2026-02-30, 1d", "is no date"),
        ("gantt\nA: 2026-01-01, 1d\nexcludes weekends monday tuesday wednesday thursday friday", "working days"),
        ("pie\n\"a\": -1", "is negative"), ("gitGraph\nmerge nothing", "no branch"),
        ("packet\n5-2: \"a\"", "has no bits"),
        ("quadrantChart\na: [2, 0]", "between 0 and 1"), ("xychart\nbar [1e99]", "past the limit"),
        ("timeline\n: early", "no period"),
        ("\nusecase-beta", #""usecase-beta" is not supported"#), ("\nkanban", #""kanban" is not supported"#),
    ])
    func badInputIsRefusedAtItsLine(text: String, reason: String) {
        let error = #expect(throws: FlowError.self) { try drawn(text: text) }
        #expect(error?.diagnostic.message.contains(reason) == true && error?.diagnostic.location?.line == 2)
    }

    @Test func aLongFieldIsNamedOnce() throws {
        let labels = try drawn(text: "packet\n0-7: \"a\"\n+4000: \"Payload\"").marks.compactMap(\.label?.text)
        #expect(labels.filter { $0.hasPrefix("Payload") } == ["Payload (4000 bits)"])
    }

    @Test func aCommitWithoutAnIDGetsNoHash() throws {
        #expect(try drawn(text: "gitGraph\ncommit\ncommit").marks.compactMap(\.label?.text) == ["main"])
    }

    @Test func aCheckFindsTextThatAShapeCovers() throws {
        let scene = try drawn(text: "quadrantChart\nquadrant-1 A rather long title\na: [0.75, 1] radius: 40")
        #expect(faults(scene).count == 1)
    }

    /// Charts with random names and numbers, crowded enough for their text to collide.
    @Test(arguments: 0..<48) func textNeverOverprints(seed: Int) throws {
        var random = SeededGenerator(seed: UInt64(seed))
        func name() -> String {
            (0...random.below(3)).map { _ in ["Oak", "Elm", "Sycamore", "Hornbeam", "Yew"][random.below(5)] }.joined(
                separator: " ")
        }
        func lines(_ line: (Int) -> String) -> String { (0..<2 + random.below(24)).map(line).joined(separator: "\n") }
        var branches = 1
        let text =
            switch seed % 8 {
            case 0:
                "pie\n" + lines { _ in "\"\(name())\": \(random.below(3) == 0 ? random.below(200) : random.below(6))" }
            case 1: "quadrantChart\n" + lines { _ in "\(name()): [0.\(random.below(4) + 3), 0.\(random.below(3))]" }
            case 2:
                "xychart \(seed % 16 == 2 ? "horizontal" : "")\nx-axis [" + lines { _ in name() + "," }
                    + "]\nbar [3, -2, 1000]\nbar [40, 5]"
            case 3: "gantt\n" + lines { "\(name()): \($0 == 0 ? "2026-01-01, " : "")\(random.below(90))d" }
            case 4:
                "timeline\n"
                    + lines { _ in random.below(4) == 0 ? "section \(name())\n\(name())" : "\(name()) : \(name())" }
            case 5: "journey\n" + lines { _ in "\(name()): \(random.below(12)): \(name())" }
            case 6: "packet\n" + lines { _ in "+\(1 + random.below(random.below(2) == 0 ? 3 : 70)): \"\(name())\"" }
            default:
                "gitGraph \(seed % 16 == 7 ? "LR:" : "TB:")\ncommit\nbranch b0\n"
                    + lines { step in
                        guard random.below(3) == 0 else {
                            return "checkout b\(random.below(branches))\ncommit id: \"\(name()) \(step)\""
                        }
                        branches += 1
                        return
                            "branch b\(branches - 1)\ncommit tag: \"\(name())\"\ncheckout main\nmerge b\(branches - 1) id: \"\(name())\""
                    }
            }
        #expect(faults(try drawn(text: text)) == [], "\(text)")
    }
}
