import FlowModel
import FlowRender

/// The comment after a picture that was put into a page in place, by which the next run knows it.
enum PictureMarker {
    static let ofFence: String = "<!-- flowpress -->"
    private static let linkStart: String = "<!-- flowpress: "
    private static let linkEnd: String = " -->"

    static func ofLink(to destination: String) -> String {
        linkStart + destination.percentEncoded { $0 != .quote } + linkEnd
    }

    static func endsPictureOfFence(_ line: ArraySlice<UInt8>) -> Bool {
        line.starts(with: "![") && line.string.trimmed.hasSuffix(ofFence)
    }

    /// The graph that a link's marker names, and where the marker ends.
    static func source(atStartOf text: ArraySlice<UInt8>) -> (destination: String, end: Int)? {
        guard text.starts(with: linkStart) else { return nil }
        let rest = text.dropFirst(linkStart.utf8.count)
        return rest.offset(of: linkEnd).map { (rest[..<$0].string, $0 + linkEnd.utf8.count) }
    }
}
