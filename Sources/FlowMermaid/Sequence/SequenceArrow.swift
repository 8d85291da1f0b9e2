import FlowModel
import FlowReading

/// The line and the heads of a message.
struct SequenceArrow {
    private(set) var isDotted: Bool = false
    private(set) var start: EdgeMarker?
    private(set) var end: EdgeMarker?

    private static let headSize: Double = 9

    /// Reads an arrow, or nothing if none starts here. `()` at an end asks for a ring on the lifeline.
    init?(_ scanner: inout ByteScanner) {
        var ahead = scanner
        let startsAtRing = ahead.take("()")
        // Each of Graphviz's names stands for a half as seen along the line, so they swap at its start.
        let tail = [("<<", "normal"), ("/|", "rnormal"), ("\\|", "lnormal"), ("//", "rvee"), ("\\\\", "lvee")].first {
            ahead.take($0.0)
        }?.1
        let dashes = ahead.skip { $0 == "-" }
        let heads = [
            (">>", "normal"), (">", ""), ("x", "x"), ("X", "x"), (")", "vee"), ("|\\", "lnormal"), ("|/", "rnormal"),
            ("\\\\", "lvee"), ("//", "rvee"),
        ]
        let head = tail == nil || tail == "normal" ? heads.first { ahead.take($0.0) }?.1 : ""
        guard (1...2).contains(dashes), let head else { return nil }
        isDotted = dashes == 2
        start = Self.marker(tail ?? "", hasRing: startsAtRing)
        end = Self.marker(head, hasRing: ahead.take("()"))
        scanner = ahead
    }

    private static func marker(_ name: String, hasRing: Bool) -> EdgeMarker? {
        if name == "x" { return EdgeMarker(type: .arrowClosed, width: headSize, height: headSize, shape: .cross) }
        if name == "normal", !hasRing { return .standard }
        if name == "vee", !hasRing { return EdgeMarker(type: .arrow, width: headSize, height: headSize) }
        return FlowHead(name: (hasRing ? "odot" : "") + name).map { EdgeMarker(head: $0, size: headSize) }
    }
}
