import Foundation
import FuzzHarness
import Testing

/// A quick, repeatable stand-in for the fuzzers: damaged samples are drawn or refused, and never crash.
@Suite struct MutationTests {
    private static let splinters: [String] = [
        "{", "}", "[", "]", "\"", "\\", "<", ">", "-->", "->", "&", "|", "\n", "null", "1e9", "-1", "0", "\u{0}",
        "\u{FFFF}", "end",
    ]

    private static let otherKinds: [String] = [
        "day.pie", "rain.xychart", "chores.quadrant", "launch.gantt", "release.git", "bread.timeline", "train.journey",
        "parcel.packet", "shop.c4", "garden.mindmap", "layers.block", "site.architecture", "print.swimlane",
    ].map { "examples/diagrams/\($0).mmd" }

    @Test(arguments: samples + otherKinds)
    func survivesDamage(path: String) throws {
        let original = Array(try fixture(path).utf8)
        var state: UInt64 = 1
        func random(below limit: Int) -> Int {
            state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return Int(state >> 33) % limit
        }
        var drawn = 0
        for _ in 0..<120 {
            var bytes = original
            let start = random(below: bytes.count)
            let range = start..<min(bytes.count, start + random(below: 6))
            switch random(below: 4) {
            case 0: bytes.removeSubrange(range)
            case 1: bytes.replaceSubrange(range, with: Self.splinters[random(below: Self.splinters.count)].utf8)
            case 2: bytes.insert(contentsOf: original[range], at: random(below: bytes.count))
            default: bytes[start] = UInt8(random(below: 256))
            }
            if try exercise(Data(bytes), as: nil) { drawn += 1 }
        }
        #expect((10..<120).contains(drawn), "the damage should reach both the painters and the errors")
    }

    @Test(arguments: samples.filter { !$0.hasSuffix(".mmd") })
    func refusesEveryTruncation(path: String) throws {
        let bytes = Data(try fixture(path).trimmingCharacters(in: .whitespacesAndNewlines).utf8)
        for length in stride(from: 0, to: bytes.count, by: 7) { #expect(try !exercise(bytes.prefix(length), as: nil)) }
    }
}
