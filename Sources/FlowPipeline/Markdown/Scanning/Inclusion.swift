import FileAccess
import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// A file that stands for a part of a page, and which of its lines are meant.
struct Inclusion {
    private static let opening: String = "{{#include "
    /// All that mdBook resolves from the folder of the file in which it is written.
    private static let openingsWithPaths: [String] = [opening, "{{#rustdoc_include ", "{{#playground "]

    let path: String
    /// An anchor's name, a line's number, or the first and the last line, either of which may be left out.
    private var selection: [Substring] = []

    init(path: String) { self.path = path }

    /// Nil unless the whole text is one `{{#include file}}` of mdBook.
    init?(ofMdBook text: String) {
        guard text.hasPrefix(Self.opening), text.hasSuffix("}}"), text.count(where: { $0 == "}" }) == 2 else {
            return nil
        }
        let parts = text.dropFirst(Self.opening.count).dropLast(2).trimmed.split(
            separator: ":", omittingEmptySubsequences: false)
        path = String(parts[0])
        selection = Array(parts.dropFirst())
    }

    /// - Throws: `FlowError` if the file cannot be read, or lacks the anchor.
    func contents(of file: String) throws -> Data {
        let data = try Files.read(file)
        guard let first = selection.first else { return data }
        let lines = data.split(separator: .lineFeed, omittingEmptySubsequences: false)
        guard !first.isEmpty, Int(first) == nil else {
            let last = selection.count == 1 ? Int(first) : Int(selection[1])
            let skipped = max(1, Int(first) ?? 1) - 1
            return Data(lines.prefix(max(0, last ?? .max)).dropFirst(skipped).joined(separator: [.lineFeed]))
        }
        func name(after mark: String, in line: Data) -> Substring? {
            line.firstRange(of: Data(mark.utf8)).map {
                String(decoding: line[$0.upperBound...], as: UTF8.self).drop(while: \.isWhitespace)
                    .prefix { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "-" }
            }
        }
        guard let start = lines.firstIndex(where: { name(after: "ANCHOR:", in: $0) == first }) else {
            throw FlowError(.badInput, "there is no anchor \(String(first).quoted)")
        }
        let inside = lines[start...].prefix { name(after: "ANCHOR_END:", in: $0) != first }
        let kept = inside.filter { name(after: "ANCHOR:", in: $0) ?? name(after: "ANCHOR_END:", in: $0) == nil }
        return Data(kept.joined(separator: [.lineFeed]))
    }

    /// The file's text, with its own inclusions written as the including page must name them.
    func rebasing(_ text: String) -> String {
        guard !path.parentPath.isEmpty else { return text }
        return Self.openingsWithPaths.reduce(text) { text, opening in
            text.split(separator: opening, omittingEmptySubsequences: false).joined(
                separator: opening + path.parentPath + "/")
        }
    }
}
