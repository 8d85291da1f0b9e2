import FlowModel
import FlowReading

/// What opens a diagram that is left to Mermaid's script: `<div class="mermaid">`, or a shortcode of Hugo or Liquid.
struct DiagramTag {
    private static let elements: [String] = ["div", "pre"]
    private static let shortcodes: [(start: String, end: String, closingName: String)] = [
        ("{{<", ">}}", "/mermaid"), ("{{%", "%}}", "/mermaid"), ("{%", "%}", "endmermaid"),
    ]

    /// Its bytes in the page.
    let range: Range<Int>
    /// How the closing tag starts, what it names, and how it ends.
    private let closer: (start: String, name: String, end: String)

    private var isHTML: Bool { closer.start == "</" }

    /// Nil if the text starts with no such tag.
    init?(atStartOf text: ArraySlice<UInt8>) {
        if let name = Self.elements.first(where: { text.starts(with: "<\($0) ") }) {
            guard let end = Self.end(ofTag: text.prefix(Self.longest)), Self.hasMermaidClass(text[..<end].string)
            else { return nil }
            range = text.startIndex..<end + 1
            closer = ("</", name, ">")
        } else {
            guard let (start, end, closingName) = Self.shortcodes.first(where: { text.starts(with: $0.start) }),
                let found = Self.tag((start, "mermaid", end), atStartOf: text)
            else { return nil }
            range = found
            closer = (start, closingName, end)
        }
    }

    /// The search for a tag's end is bounded, so that stray brackets cost little.
    private static let longest: Int = 1024

    /// Where the closing bracket is that stands in no attribute's value.
    private static func end(ofTag text: ArraySlice<UInt8>) -> Int? {
        var isInValue = false
        return text.firstIndex { byte in
            if byte == UInt8(ascii: "\"") { isInValue.toggle() }
            return byte == UInt8(ascii: ">") && !isInValue
        }
    }

    private static func hasMermaidClass(_ tag: String) -> Bool {
        WrittenOption.words(of: tag).contains { word in
            word.hasPrefix("class=") && word.dropFirst("class=".count).split(separator: " ").contains("mermaid")
        }
    }

    private static func tag(_ form: (start: String, name: String, end: String), atStartOf text: ArraySlice<UInt8>)
        -> Range<Int>?
    {
        guard text.starts(with: form.start) else { return nil }
        let inside = text.prefix(longest).dropFirst(form.start.utf8.count).drop(while: \.isSpace)
        let rest = inside.dropFirst(form.name.utf8.count)
        guard inside.starts(with: form.name), rest.first?.isSpace == true || rest.starts(with: form.end) else {
            return nil
        }
        return rest.offset(of: form.end).map { text.startIndex..<$0 + form.end.utf8.count }
    }

    /// The diagram from here to the closing tag. It is closed only if that tag ends its line.
    func fence(at first: Int, of lines: [MarkdownLine], in page: [UInt8]) -> Fence {
        var fence = Fence(
            syntax: .tags, marks: [], language: "mermaid", options: "", firstLine: first, lastLine: first)
        var text = ""
        for index in first..<lines.count {
            let whole = page[lines[index].range]
            let rest =
                index == first
                ? whole[range.upperBound...] : Fence.strip(whole, quotes: lines[first].quoteDepth, columns: 0).0
            guard index == first || DiagramTag(atStartOf: lines[index].text) == nil else { break }
            let end = rest.indices.lazy.compactMap { Self.tag(closer, atStartOf: rest[$0...]) }.first
            text += rest[..<(end?.lowerBound ?? rest.endIndex)].string
            if index > first || !text.isEmpty { text += "\n" }
            if index > first { fence.strippedCounts.append(rest.startIndex - whole.startIndex) }
            guard let end else { continue }
            fence.lastLine = index
            fence.isClosed = rest[end.upperBound...].allSatisfy(\.isSpace)
            break
        }
        fence.content = Array((isHTML ? Self.source(inHTML: text) : text).utf8)
        return fence
    }

    private static func source(inHTML html: String) -> String {
        let inside = html.trimmed
        guard inside.hasPrefix("<code"), inside.hasSuffix("</code>") else { return html.decodingEntities() }
        return String(inside.drop { $0 != ">" }.dropFirst().dropLast("</code>".count)).decodingEntities()
    }
}
