import FlowMarks
import FlowModel
import FlowRender

/// The comment after a picture that was put into a page in place, by which the next run knows it.
enum PictureMarker {
    /// MDX has no comments of HTML.
    private static let brackets: [(start: String, end: String)] = [
        ("<!-- flowpress", " -->"), ("{/* flowpress", " */}"),
    ]

    static func ofFence(inMDX isMDX: Bool) -> String { marker("", inMDX: isMDX) }

    static func ofLink(to destination: String, inMDX isMDX: Bool) -> String {
        marker(": " + destination.percentEncoded { $0 != .quote && $0 != UInt8(ascii: "*") }, inMDX: isMDX)
    }

    /// Where the first marker of a fence's picture is in some text.
    static func rangeOfFenceMarker(in text: ArraySlice<UInt8>) -> Range<Int>? {
        [false, true].lazy.map(ofFence(inMDX:)).compactMap { marker in
            text.offset(of: marker).map { $0..<$0 + marker.utf8.count }
        }.first
    }

    /// Whether a line asks that the block after it stay as it is.
    static func asksToSkip(_ line: ArraySlice<UInt8>) -> Bool {
        [false, true].contains { line.string.trimmed == marker(" skip", inMDX: $0) }
    }

    /// The graph that a link's marker names, and where the marker ends.
    static func source(atStartOf text: ArraySlice<UInt8>) -> (destination: String, end: Int)? {
        guard let (start, end) = brackets.first(where: { text.starts(with: $0.start + ": ") }) else { return nil }
        let rest = text.dropFirst(start.utf8.count + 2)
        return rest.offset(of: end).map { (rest[..<$0].string, $0 + end.utf8.count) }
    }

    private static func marker(_ text: String, inMDX isMDX: Bool) -> String {
        brackets[isMDX ? 1 : 0].start + text + brackets[isMDX ? 1 : 0].end
    }
}
