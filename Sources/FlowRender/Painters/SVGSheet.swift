#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// One of Cairo's SVG files, made ready to be stacked with others of its size.
struct SVGSheet: Sendable {
    private static let closing: [UInt8] = Array("</svg>\n".utf8)

    /// Everything up to the end of the root's start tag.
    private let opening: [UInt8]
    private var content: [UInt8] = []

    /// Numbers the ids anew. Cairo's would clash between sheets, and some come from a counter of the whole process.
    init(_ svg: [UInt8], number: Int) {
        let tagEnds = svg.indices.lazy.filter { svg[$0] == UInt8(ascii: ">") }
        opening = Array(svg[..<(tagEnds.first { svg[$0 - 1] != UInt8(ascii: "?") }.map { $0 + 1 } ?? 0)])
        content.reserveCapacity(svg.count + svg.count / 16)
        var newNames: [String: String] = [:]
        var copied = opening.endIndex
        for id in Self.ids(in: svg, from: copied) {
            let name = String(decoding: svg[id], as: UTF8.self)
            let newName = newNames[name] ?? "\(name.prefix { $0 > "9" })\(number)-\(newNames.count)"
            newNames[name] = newName
            content += svg[copied..<id.lowerBound]
            content += newName.utf8
            copied = id.upperBound
        }
        content += svg[copied..<(svg.lastIndex(of: UInt8(ascii: "<")) ?? svg.count)]
    }

    /// Removes what was painted first. Cairo writes each shape on a line, after its definitions.
    static func removeFirstShape(from svg: inout [UInt8]) {
        var start = 0
        var isInDefinitions = false
        while let end = svg[start...].firstIndex(of: UInt8(ascii: "\n")) {
            func opens(with tag: String) -> Bool { svg[start..<end].starts(with: tag.utf8) }
            if !isInDefinitions, opens(with: "<rect ") || opens(with: "<path ") {
                return svg.removeSubrange(start...end)
            }
            isInDefinitions = opens(with: "<defs>") || (isInDefinitions && !opens(with: "</defs>"))
            start = end + 1
        }
    }

    /// One file in which each sheet lies over those before it, and some further elements over them all.
    static func stacked(_ sheets: [SVGSheet], under elements: String) -> Data {
        let opening = sheets.first?.opening ?? []
        var file = Data(capacity: sheets.reduce(opening.count + closing.count) { $0 + $1.content.count })
        file.append(contentsOf: opening)
        for sheet in sheets { file.append(contentsOf: sheet.content) }
        file.append(contentsOf: elements.utf8 + closing)
        return file
    }

    /// Whether a file is Cairo's SVG in pixels, and all its ids have a sheet's number, as in `glyph0-12`.
    static func wrote(_ svg: [UInt8]) -> Bool {
        let root = #"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width=""#
        let lines = svg.split(separator: UInt8(ascii: "\n"), maxSplits: 2)
        guard lines.count == 3, lines[1].starts(with: root.utf8),
            lines[1].dropFirst(root.utf8.count).drop(while: { $0 <= UInt8(ascii: "9") }).starts(with: "px".utf8)
        else { return false }
        let ids = ids(in: svg, from: lines[2].startIndex)
        return !ids.isEmpty
            && ids.allSatisfy { id in
                let numbers = String(decoding: svg[id].drop { $0 > UInt8(ascii: "9") }, as: UTF8.self)
                return numbers.split(separator: "-", omittingEmptySubsequences: false).map { Int($0) != nil } == [
                    true, true,
                ]
            }
    }

    /// Where an id is given or used: `id="a"`, `href="#a"` and `mask="url(#a)"`. Cairo writes no text of the user's.
    private static func ids(in svg: [UInt8], from start: Int) -> [Range<Int>] {
        let quote = UInt8(ascii: "\"")
        let idAttribute = Array(" id=".utf8)
        var ids: [Range<Int>] = []
        for index in start..<svg.count {
            let isDefinition =
                svg[index] == quote && svg[index - 3] == idAttribute[1] && svg[(index - 4)...].starts(with: idAttribute)
            guard isDefinition || svg[index] == UInt8(ascii: "#") else { continue }
            ids.append(svg[(index + 1)...].prefix { $0 != quote && $0 != UInt8(ascii: ")") }.indices)
        }
        return ids
    }
}
