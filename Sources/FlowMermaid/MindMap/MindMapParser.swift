import FlowModel
import FlowReading

/// Parses a mind map, whose lines are nested by their indentation.
struct MindMapParser {
    private static let brackets: [(opener: String, closer: String, shape: FlowShape)] = [
        ("((", "))", .circle), ("))", "((", .bang), ("{{", "}}", .hexagon), ("(-", "-)", .cloud),
        ("[", "]", .rectangle),
        ("(", ")", .rounded), (")", "(", .cloud),
    ]
    private static let fontAwesomeStyles: [Substring: Substring] = [
        "fa-solid": "fas", "fa-regular": "far", "fa-brands": "fab",
    ]
    /// A circle round more letters than this would dwarf its neighbours, so it is drawn with round ends instead.
    private static let longestTextInCircle: Int = 10
    private static let rootSize: Double = 16
    private static let branchMargin: FlowSize = FlowSize(width: 12, height: 8)
    private static let leafMargin: FlowSize = FlowSize(width: 9, height: 5)
    /// The widths of the lines to the first three levels.
    private static let lineWidths: [Double] = [3.5, 2, 1.5]

    private var base: MermaidParser
    /// The last node and its ancestors, from the root on.
    private var path: [(indent: Int, vertex: Int)] = []
    private var branchCount: Int = 0
    private let colors: [Int: FlowColor]

    static func read(with base: inout MermaidParser) throws -> GraphDiagram {
        let colors = base.themeColors(1...11) { "cScale\($0)" }
        var parser = MindMapParser(base: base, colors: colors)
        while try parser.base.nextStatement() { try parser.parseLine() }
        base = parser.base
        base.chart.plan = .tree
        base.chart.direction = .right
        base.chart.edgeType = .default
        for name in ["layout", "padding", "maxNodeWidth"] { _ = base.setting(name) }
        return try base.finish(closer: "")
    }

    private mutating func parseLine() throws {
        let start = base.scanner.offset
        if base.scanner.take("::icon(") { return try parseIcon(at: start) }
        // A class names CSS of the page, which a picture does not have.
        if base.scanner.take(":::") { return base.scanner.skipLine() }
        let indent = base.scanner.source.bytes[..<start].reversed().prefix { $0 != 10 && $0 != 13 }.count
        while path.count > 1, path[path.count - 1].indent >= indent { path.removeLast() }
        guard path.isEmpty || path[0].indent < indent else {
            throw base.scanner.source.error(
                "a mind map has one root, so this line must be indented further than the first", at: start)
        }
        let (label, shape) = try parseText(at: start)
        let index = try base.vertex(base.item("topic", label: label, at: start).id, at: start)
        base.chart.vertices[index].label = label
        try style(index, shape: shape, at: start)
        path.append((indent, index))
    }

    /// Brackets in the middle of a line are part of its text.
    private mutating func parseText(at start: Int) throws -> (label: FlowContent, shape: FlowShape?) {
        let line = base.restOfLine()
        let end = base.scanner.offset
        base.scanner.offset = start
        let id = base.read { "([{)".unicodeScalars.contains($0) }
        let isAfterBlank = !id.isEmpty && base.scanner.source.bytes[base.scanner.offset - 1] == UInt8(ascii: " ")
        if let bracket = Self.brackets.first(where: { base.scanner.sees($0.opener) }),
            !(isAfterBlank && id.contains(" "))
        {
            base.scanner.offset += bracket.opener.utf8.count
            let isQuoted = base.scanner.peek() == "\""
            if isQuoted || line.hasSuffix(bracket.closer) {
                guard !isQuoted else { return (try base.parseText(closers: [bracket.closer]).label, bracket.shape) }
                let written = base.scanner.text(from: base.scanner.offset, to: end).trimmed.dropLast(
                    bracket.closer.count)
                base.scanner.offset = end
                return (try base.label(String(written), isMarkdown: true, at: start), bracket.shape)
            }
        }
        base.scanner.offset = end
        return (try base.label(line, isMarkdown: true, at: start), nil)
    }

    private mutating func style(_ index: Int, shape stated: FlowShape?, at start: Int) throws {
        var vertex = base.chart.vertices[index]
        let isLong = vertex.label?.plainText.count ?? 0 > Self.longestTextInCircle
        vertex.shape = stated == .circle && isLong && !path.isEmpty ? .stadium : stated ?? .rounded
        defer { base.chart.vertices[index] = vertex }
        guard let parent = path.last?.vertex else {
            vertex.tint = .hue(.grey)
            vertex.style = NodeStyle(borderWidth: 2, fontSize: Self.rootSize, bold: true)
            return
        }
        if path.count == 1 { branchCount += 1 }
        let color = colors[branchCount - 1] ?? .series(branchCount - 1)
        vertex.tint = color
        vertex.margin = path.count == 1 ? Self.branchMargin : Self.leafMargin
        vertex.style = path.count == 1 ? NodeStyle(borderWidth: 2, bold: true) : NodeStyle(borderWidth: 1)
        try base.addEdge(from: parent, to: index, link: MermaidLink(stroke: .normal), at: start)
        let width = Self.lineWidths[min(path.count, Self.lineWidths.count) - 1]
        base.chart.edges[base.chart.edges.count - 1].style = EdgeStyle(strokeColor: color, strokeWidth: width)
    }

    /// An icon is named by its classes of CSS, such as `fa fa-book`.
    private mutating func parseIcon(at start: Int) throws {
        let words = base.read { $0 == ")" }.split(separator: " ")
        try base.expect(")")
        guard let vertex = path.last?.vertex, let first = words.first, let last = words.last,
            last.contains(where: \.isLetter)
        else {
            throw base.scanner.source.error("an icon needs a name, and a topic before it", at: start)
        }
        let parts = last.split(separator: "-", maxSplits: 1)
        let set: Substring = Self.fontAwesomeStyles[first] ?? (words.count > 1 ? first : parts[0])
        let name = last.contains(":") ? String(last) : "\(set):\(parts[parts.count - 1])"
        base.chart.vertices[vertex].label = base.chart.vertices[vertex].label?.withIcon(name)
    }
}
