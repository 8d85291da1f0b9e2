import FlowModel

extension MermaidParser {
    /// Each opening bracket, longest first, with its closing ones and the name that `@{shape: …}` has for each.
    private static let brackets: [(opener: String, closers: [String], shapes: [String])] = [
        ("(((", [")))"], ["double-circle"]), ("((", ["))"], ["circle"]), ("([", ["])"], ["stadium"]),
        ("(-", ["-)"], ["ellipse"]), ("(", [")"], ["rounded"]), ("[[", ["]]"], ["subroutine"]),
        ("[(", [")]"], ["cylinder"]), ("[/", ["/]", "\\]"], ["lean-right", "trapezoid"]),
        ("[\\", ["\\]", "/]"], ["lean-left", "inv-trapezoid"]), ("[", ["]"], ["rect"]), ("{{", ["}}"], ["hexagon"]),
        ("{", ["}"], ["diamond"]), (">", ["]"], ["odd"]),
    ]

    /// Reads what may follow a node's id: its text in brackets, its properties and its class.
    mutating func parseDecorations(of index: Int) throws {
        let afterID = scanner.offset
        scanner.skipBlanks()
        if "([{>".unicodeScalars.contains(scanner.peek()) {
            try parseBrackets(of: index)
        } else {
            scanner.offset = afterID
        }
        while true {
            let start = scanner.offset
            if scanner.take(":::") {
                chart.vertices[index].classes.append(readID())
            } else if scanner.take("@{") {
                for (key, value) in try parseProperties() {
                    switch key {
                    case "shape": setShape(value.lowercased(), of: index, at: start)
                    case "label": chart.vertices[index].label = try label(value, at: start)
                    default: warnings.add("of a node's properties only \"shape\" and \"label\" are used", at: start)
                    }
                }
            } else {
                return
            }
        }
    }

    private mutating func parseBrackets(of index: Int) throws {
        let start = scanner.offset
        let candidates = Self.brackets.filter { scanner.sees($0.opener) }
        for (position, bracket) in candidates.enumerated() {
            scanner.offset = start + bracket.opener.utf8.count
            // `[/usr/bin]` opens like a parallelogram, and is a box.
            let isLast = position == candidates.count - 1
            guard isLast || closesBeforeShorter(bracket.closers, candidates[candidates.count - 1].closers[0]) else {
                continue
            }
            let (label, closer) = try parseText(closers: bracket.closers)
            if !chart.vertices[index].isSubgraph { chart.vertices[index].label = label }
            return setShape(bracket.shapes[closer], of: index, at: start)
        }
    }

    private func closesBeforeShorter(_ closers: [String], _ shorter: String) -> Bool {
        var ahead = scanner
        ahead.skipBlanks()
        if ahead.take("\"") { _ = ahead.skip(past: "\"") }
        while !ahead.isAtEnd, !closers.contains(where: ahead.sees) {
            if ahead.sees(shorter) { return false }
            ahead.offset += 1
        }
        return true
    }

    /// Reads text up to one of some closing marks, which count only outside its quotes.
    mutating func parseText(closers: [String]) throws -> (label: LabelText, closer: Int) {
        let start = scanner.offset
        scanner.skipBlanks()
        var spansLines = false
        if scanner.take("\""), !scanner.skip(past: "\"") {
            throw scanner.source.error("this text is never closed", at: start)
        }
        while !scanner.isAtEnd {
            let end = scanner.offset
            if let closer = closers.firstIndex(where: { scanner.take($0) }) {
                return (try label(from: start, to: end), closer)
            }
            // Going on would swallow the statements after a forgotten bracket.
            spansLines = spansLines || scanner.isAtLineEnd
            if spansLines, scanner.peek() == "[" || scanner.peek() == "{" || scanner.sees("-->") { break }
            scanner.offset += 1
            guard end - start <= 2 * Limits.labelSize else {
                throw scanner.source.error(Limits.labelSizeMessage, at: start)
            }
        }
        throw scanner.source.error("this text is never closed: expected \(closers[0].quoted)", at: start - 1)
    }

    mutating func label(from start: Int, to end: Int) throws -> LabelText {
        try label(scanner.text(from: start, to: end), at: start)
    }

    private mutating func label(_ written: String, at offset: Int) throws -> LabelText {
        var text = written.trimmed
        guard text.utf8.count <= Limits.labelSize + (text.hasPrefix("\"") ? 2 : 0) else {
            throw scanner.source.error(Limits.labelSizeMessage, at: offset)
        }
        let isPlain = text.utf8.allSatisfy { byte in
            switch Unicode.Scalar(byte) {
            case "\0"..<" ", "\"", "`", "<", "&", "#", "\\", ":", "$": false
            default: true
            }
        }
        if isPlain { return LabelText(rows: [text]) }
        if text.count >= 2, text.first == "\"", text.last == "\"" { text = String(text.dropFirst().dropLast()) }
        if text.count >= 2, text.first == "`", text.last == "`" {
            text = String(text.dropFirst().dropLast()).strippingMarkdown
        }
        if text.hasPrefix("$$") { warnings.add("formulas are drawn as their source text", at: offset) }

        var (plain, rest) = ("", text[...])
        while !rest.isEmpty {
            if rest.hasPrefix("\\n") {
                plain += "\n"
                rest = rest.dropFirst(2)
            } else if rest.hasPrefix("fa"),
                rest.dropFirst(2).prefix(5).split(separator: ":").last?.hasPrefix("fa-") == true
            {
                warnings.add("icons are not drawn", at: offset)
                rest = rest.drop { $0.isLetter || $0.isNumber || $0 == ":" || $0 == "-" }
            } else {
                let character = rest.removeFirst()
                plain.append(character.isNewline ? "\n" : character)
            }
        }
        let label = LabelText(html: plain, isMermaid: true)
        if label.hadImage { warnings.add("images in labels are not drawn", at: offset) }
        return label
    }

    /// Reads `key: value` pairs up to the closing brace of `@{`.
    mutating func parseProperties() throws -> [(key: String, value: String)] {
        var pairs: [(key: String, value: String)] = []
        while true {
            scanner.skip { $0.isSpace || $0 == "," }
            if scanner.take("}") { return pairs }
            let key = scanner.read { $0.isLetter || $0 == "\"" }.filter { $0 != "\"" }
            scanner.skipBlanks()
            guard scanner.take(":") else { throw scanner.unexpected("\"key: value\" or \"}\"") }
            scanner.skipBlanks()
            let quote = scanner.peek()
            if quote == "\"" || quote == "'" {
                scanner.offset += 1
                pairs.append((key, scanner.read { $0 != quote }))
                guard scanner.take(String(quote)) else { throw scanner.unexpected("a closing quote") }
            } else {
                pairs.append((key, scanner.read { $0 != "," && $0 != "}" && $0 != "\n" && $0 != "\r" }.trimmed))
            }
        }
    }

    private mutating func setShape(_ name: String, of index: Int, at offset: Int) {
        var style: NodeStyle?
        let shape: NodeShape
        switch name {
        case "rect", "rectangle", "proc", "process": shape = .rectangle
        case "rounded", "event": shape = .rounded
        case "stadium", "pill", "terminal": shape = .stadium
        case "ellipse": shape = .ellipse
        case "circle", "circ": shape = .circle
        case "diamond", "diam", "decision", "question": shape = .diamond
        case "hexagon", "hex", "prepare": shape = .hexagon
        case "cylinder", "cyl", "db", "database": shape = .cylinder
        case "lean-right", "lean-r", "in-out": shape = .parallelogram
        case "text": (shape, style) = (.rectangle, NodeStyle(backgroundColor: .transparent, borderWidth: 0))
        // One heavy border stands for a double one.
        case "double-circle", "dbl-circ": (shape, style) = (.circle, NodeStyle(borderWidth: 3))
        case "subroutine", "subproc", "subprocess", "fr-rect", "framed-rectangle":
            (shape, style) = (.rectangle, NodeStyle(borderWidth: 2))
        default:
            let likenesses: [(part: String, shape: NodeShape)] = [
                ("circ", .circle), ("start", .circle), ("stop", .circle), ("junction", .circle), ("cyl", .cylinder),
                ("disk", .cylinder), ("das", .cylinder), ("lean", .parallelogram), ("trap", .parallelogram),
                ("out", .parallelogram), ("manual", .parallelogram), ("tri", .diamond), ("delay", .stadium),
            ]
            let words = name.split(separator: "-")
            shape = likenesses.first { likeness in words.contains { $0.hasPrefix(likeness.part) } }?.shape ?? .rectangle
            warnings.add(
                "the shape \(name.quoted) is drawn as the nearest that we have, here \(shape.rawValue)", at: offset,
                kind: "shape")
        }
        (chart.vertices[index].shape, chart.vertices[index].shapeStyle) = (shape, style)
    }
}
