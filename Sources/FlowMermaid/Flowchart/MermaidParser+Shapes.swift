import FlowModel
import FlowReading

extension MermaidParser {
    /// Each opening bracket, longest first, with its closing ones and the shape that each makes.
    private static let brackets: [(opener: String, closers: [String], shapes: [FlowShape])] = [
        ("(((", [")))"], [.circle.withOutlines(2)]), ("((", ["))"], [.circle]), ("([", ["])"], [.stadium]),
        ("(-", ["-)"], [.ellipse]), ("(", [")"], [.rounded]), ("[[", ["]]"], [.subroutine]),
        ("[(", [")]"], [.cylinder]), ("[/", ["/]", "\\]"], [.parallelogram, .trapezoid]),
        ("[\\", ["\\]", "/]"], [.leftParallelogram, .invertedTrapezoid]), ("[", ["]"], [.rectangle]),
        ("{{", ["}}"], [.hexagon]),
        ("{", ["}"], [.diamond]), (">", ["]"], [.ribbon]),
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
                try setProperties(scanner.takeProperties(), of: index, at: start)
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
            if bracket.opener == "[", scanner.take("|borders:") {
                warnings.add("\"borders\" is ignored, and all four sides are drawn", at: start)
                scanner.skip(while: \.isLetter)
                _ = scanner.take("|")
            }
            let (label, closer) = try parseText(closers: bracket.closers)
            if !chart.vertices[index].isSubgraph { chart.vertices[index].label = label }
            chart.vertices[index].shape = bracket.shapes[closer]
            chart.vertices[index].isBareText = false
            return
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

    private mutating func setProperties(_ properties: [(key: String, value: String)], of index: Int, at offset: Int)
        throws
    {
        let values = Dictionary(properties) { _, last in last }
        if let name = values["shape"] { setShape(name.lowercased(), of: index, at: offset) }
        if let text = values["label"] {
            let isMarkdown = !["text", "string"].contains(values["labelType"])
            chart.vertices[index].label = try label(text, isMarkdown: isMarkdown, at: offset)
        }
        if let source = values["img"] {
            func side(_ key: String) -> Double? {
                values[key].flatMap(cssLength).flatMap { $0 > 0 && Limits.allows($0) ? $0 : nil }
            }
            chart.vertices[index].image = (
                FlowImage(source: source, width: side("w"), height: side("h")), values["pos"] == "t"
            )
        }
        if let name = values["icon"] {
            let size = values["h"].flatMap(cssLength).map { $0.clamped(8, 500) } ?? FlowContent.largeIconSize
            let label = chart.vertices[index].label ?? FlowContent(chart.vertices[index].id)
            chart.vertices[index].label = label.withIcon(name, onLineOfSize: size, isBelow: values["pos"] == "t")
            chart.vertices[index].shape = ["square": .rectangle, "circle": .circle][values["form"]] ?? .rounded
        }
        if let view = values["view"] { chart.vertices[index].isCollapsed = view == "collapsed" }
        let known = ["shape", "label", "labelType", "img", "w", "h", "pos", "constraint", "icon", "form", "view"]
        for (key, _) in properties where !known.contains(key) {
            warnings.add("the property \(key.quoted) of a node is ignored", at: offset, kind: "node property")
        }
    }

    private mutating func setShape(_ name: String, of index: Int, at offset: Int) {
        let shape = FlowShape(mermaidName: name)
        if shape == nil {
            warnings.add("the shape \(name.quoted) is unknown, so a box is drawn", at: offset, kind: "shape")
        }
        chart.vertices[index].shape = shape ?? .rectangle
        chart.vertices[index].isBareText = name == "text"
    }
}
