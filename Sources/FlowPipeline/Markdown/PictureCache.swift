import FileAccess
import FlowLayout
import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// The place of one diagram's picture in the folder of earlier ones.
///
/// An entry is a checksum on one line, the alternative text on the next, and then the picture.
struct PictureCache {
    private let path: String

    /// Another version of FlowPress gets another place, since it may draw otherwise.
    init(in folder: String, for source: Data, settings: DiagramSettings, version: String = Product.version) {
        // Described whole, so that no new option can be forgotten. Each must read the same in every process.
        let all: [Any] = [
            version, LayoutOptions.version, settings.pipeline.importOptions, settings.pipeline.renderOptions,
            settings.format, settings.alt ?? "",
        ]
        path = folder.appendingPath("\(all)".utf8.fingerprint + "-" + source.fingerprint)
    }

    /// Nil if there is none, or it is damaged.
    var entry: (alt: String, picture: Data)? {
        guard let file = try? Files.read(path), let (checksum, body) = file.splitAtFirstLineEnd,
            checksum == body.fingerprint, let (alt, picture) = body.splitAtFirstLineEnd
        else { return nil }
        return (alt, Data(picture))
    }

    func store(alt: String, picture: Data) throws {
        let body = Data((alt.onOneLine + "\n").utf8) + picture
        // Only FlowPress gives a file this name, so even a damaged one is its own.
        try Files.write(Data((body.fingerprint + "\n").utf8) + body, to: path, claim: .named)
    }
}

extension Data {
    fileprivate var splitAtFirstLineEnd: (line: String, rest: Data)? {
        firstIndex(of: .lineFeed).map { (String(decoding: self[..<$0], as: UTF8.self), self[($0 + 1)...]) }
    }
}
