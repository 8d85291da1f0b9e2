import FlowModel
import FlowReading

/// Parses any of the five C4 diagrams into a graph, whose relations then decide where the boxes go.
struct C4Parser {
    /// The size of a kind or a technology, and of a description, as shares of a name's.
    private static let kindScale: Double = 0.85
    private static let descriptionScale: Double = 0.92
    private static let boundaries: [String: String] = [
        "Boundary": "", "Enterprise_Boundary": "Enterprise", "System_Boundary": "System",
        "Container_Boundary": "Container",
        "Deployment_Node": "", "Deployment_Node_L": "", "Deployment_Node_R": "", "Node": "", "Node_L": "", "Node_R": "",
    ]
    /// Each may have a suffix, as `Rel_Back` has.
    private static let relations: Set<Substring> = ["Rel", "BiRel", "RelIndex"]
    /// These only make up for Mermaid's own placing.
    private static let placingStatements: Set<String> = ["UpdateLayoutConfig", "Lay_U", "Lay_D", "Lay_L", "Lay_R"]

    private var base: MermaidParser
    /// They may name what is declared further down.
    private var relations: [C4Call] = []
    private var updates: [C4Call] = []

    static func read(with base: inout MermaidParser) throws -> GraphDiagram {
        var parser = C4Parser(base: base)
        while try parser.base.nextStatementAfterTitle() { try parser.parseStatement() }
        var edges: [[String?]: [Int]] = [:]
        for (index, call) in parser.relations.enumerated() {
            edges[try parser.addRelation(call, number: index + 1), default: []].append(index)
        }
        for call in parser.updates { parser.update(call, edges: edges) }
        base = parser.base
        return try base.finish(closer: "}")
    }

    private mutating func parseStatement() throws {
        let start = base.scanner.offset
        if base.scanner.take("}") {
            guard base.open.popLast() != nil else {
                throw base.scanner.source.error("this \"}\" closes no boundary", at: start)
            }
            return
        }
        if base.scanner.sees("direction ") {
            _ = try base.parseCommonStatement()
            return
        }
        let call = try C4Call(&base.scanner)
        if let kind = Self.boundaries[call.name] {
            try openBoundary(call, kind: call["type", 2] ?? kind.nilIfEmpty)
        } else if let element = C4Element(statement: call.name) {
            try add(element, call)
        } else if Self.relations.contains(call.name.prefix { $0 != "_" }) {
            relations.append(call)
        } else if ["UpdateElementStyle", "UpdateBoundaryStyle", "UpdateRelStyle"].contains(call.name) {
            updates.append(call)
        } else if !Self.placingStatements.contains(call.name) {
            base.warnings.add("the statement \(call.name.quoted) is ignored", at: start)
        }
    }

    private mutating func declare(_ call: C4Call) throws -> (vertex: Int, name: String) {
        guard let id = call["alias", 0] else { throw base.scanner.source.error("this needs an id", at: call.offset) }
        if base.vertexIndices[id] != nil {
            base.warnings.add("the id \(id.quoted) is taken, so this replaces the earlier element", at: call.offset)
        }
        let index = try base.vertex(id, at: call.offset)
        base.chart.vertices[index].href = call["link"]
        if call["sprite"] != nil { base.warnings.add("sprites are not drawn", at: call.offset) }
        if let group = base.open.last?.subgraph { base.adopt(index, into: group) }
        return (index, call["label", 1] ?? id)
    }

    private mutating func add(_ element: C4Element, _ call: C4Call) throws {
        let (index, name) = try declare(call)
        let technology = element.hasTechnology ? call["techn", 2] : nil
        let kind = "[" + [element.kind, technology].compactMap(\.self).joined(separator: ": ") + "]"
        let description = call["descr", element.hasTechnology ? 3 : 2]
        base.chart.vertices[index].label = try text(name, kind: kind, description: description, at: call.offset)
        base.chart.vertices[index].name = try base.label(name, isMarkdown: false, at: call.offset).plainText
        base.chart.vertices[index].shape = element.shape
        base.chart.vertices[index].style = element.style
    }

    private mutating func openBoundary(_ call: C4Call, kind: String?) throws {
        let (index, name) = try declare(call)
        let isBoundary = call.name.hasSuffix("Boundary")
        base.chart.vertices[index].label = try text(
            name, kind: kind.map { "[\($0)]" }, description: call["descr", 3], at: call.offset)
        base.chart.vertices[index].name = name
        base.chart.vertices[index].style = isBoundary ? NodeStyle(borderDash: Dash.dashed) : nil
        try base.scanner.skipMermaidSpace(configuration: &base.configuration)
        if base.scanner.take("{") { try base.openGroup(index, at: call.offset) }
    }

    /// Returns the ids that it joins, as they are written.
    private mutating func addRelation(_ call: C4Call, number: Int) throws -> [String?] {
        let first = call.name == "RelIndex" ? 1 : 0
        let ids = [call["from", first], call["to", first + 1]]
        let ends = try ids.map { id in
            guard let id else { throw base.scanner.source.error("a relation needs two ids", at: call.offset) }
            if base.vertexIndices[id] == nil {
                base.warnings.add("nothing has the id \(id.quoted), so a plain box is drawn for it", at: call.offset)
            }
            return try base.vertex(id, at: call.offset)
        }
        let isBack = call.name.hasSuffix("_Back")
        var link = MermaidLink(
            stroke: .normal, start: isBack || call.name.hasPrefix("Bi") ? .standard : nil, end: isBack ? nil : .standard
        )
        let words = (base.header.word == "c4dynamic" ? "\(number): " : "") + (call["label", first + 2] ?? "")
        let technology = call["techn", first + 3].map { "[\($0)]" }
        if !words.isEmpty || technology != nil {
            link.label = try text(
                words, isBold: false, kind: technology, description: call["descr", first + 4], at: call.offset)
        }
        try base.addEdge(from: ends[0], to: ends[1], link: link, at: call.offset)
        if ["Rel_U", "Rel_Up"].contains(call.name) { base.chart.edges[number - 1].turn() }
        return ids
    }

    private mutating func update(_ call: C4Call, edges: [[String?]: [Int]]) {
        func color(_ key: String, _ place: Int) -> FlowColor? { call[key, place].flatMap(FlowColor.init(css:)) }
        if call.name == "UpdateRelStyle" {
            let style = EdgeStyle(strokeColor: color("lineColor", 3), labelColor: color("textColor", 2))
            for index in edges[[call["from", 0], call["to", 1]], default: []] { base.chart.edges[index].style = style }
        } else if let index = call["elementName", 0].flatMap({ base.vertexIndices[$0] }) {
            var style = base.chart.vertices[index].style ?? NodeStyle()
            // White text was meant for the usual fill.
            if color("bgColor", 1) != nil { style.textColor = nil }
            let stated = NodeStyle(
                backgroundColor: color("bgColor", 1), borderColor: color("borderColor", 3),
                textColor: color("fontColor", 2))
            style = style.overridden(by: stated)
            // Descriptions are small, so their colour is shaded until they can be read.
            if let fill = style.backgroundColor, fill.opacity == 1 {
                style.textColor = style.textColor?.readableShade(on: fill)
            }
            base.chart.vertices[index].style = style
        } else {
            base.warnings.add("this styles an element that does not exist", at: call.offset)
        }
    }

    private mutating func text(_ name: String, isBold: Bool = true, kind: String?, description: String?, at offset: Int)
        throws -> FlowContent
    {
        let parts: [(words: String?, scale: Double)] = [
            (name.nilIfEmpty, 1), (kind, Self.kindScale), (description, Self.descriptionScale),
        ]
        var lines: [FlowText.Line] = []
        for case (let index, let (words?, scale)) in parts.enumerated() {
            let content = try base.label(words, isMarkdown: false, at: offset).restyled {
                $0.isBold = $0.isBold || (isBold && index == 0)
                $0.scale *= scale
            }
            if case .text(let text) = content {
                lines += text.lines
            } else {
                lines += FlowText(content.plainText).lines
            }
        }
        return .text(FlowText(lines: lines))
    }
}
