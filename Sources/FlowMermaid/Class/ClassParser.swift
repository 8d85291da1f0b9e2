import FlowModel

/// Parses a class diagram.
struct ClassParser {
    /// One end of a relation.
    private enum End {
        case inheritance, composition, aggregation, association, lollipop

        var marker: EdgeMarker? {
            let (name, size): (String, Double) =
                switch self {
                case .inheritance: ("onormal", 12)
                case .composition: ("diamond", 11)
                case .aggregation: ("odiamond", 11)
                case .association: ("vee", 9)
                case .lollipop: ("odot", 13)
                }
            return FlowHead(name: name).map { EdgeMarker(head: $0, size: size) }
        }
    }

    private var base: MermaidParser
    private var boxes: [Int: ClassBox] = [:]
    /// The edges that were written from a child to its parent.
    private var edgesToParents: [Int] = []

    static func read(with base: inout MermaidParser) throws -> GraphDiagram {
        var parser = ClassParser(base: base)
        while try parser.base.nextStatement() { try parser.parseStatement() }
        base = parser.base
        // A parent stands before its children. Upward or leftward, such an edge puts it there as it is written.
        if base.chart.direction == .down || base.chart.direction == .right {
            for index in parser.edgesToParents { base.chart.edges[index].turn() }
        }
        for (index, box) in parser.boxes {
            base.chart.vertices[index].label = box.content
            base.chart.vertices[index].name = box.title.plainText
        }
        return try base.finish(closer: "}")
    }

    private mutating func parseStatement() throws {
        let start = base.scanner.offset
        if try base.parseCommonStatement() { return }
        if base.scanner.take("}") {
            guard base.open.popLast() != nil else {
                throw base.scanner.source.error("this \"}\" closes nothing", at: start)
            }
        } else if base.take(keyword: "class") {
            try parseClass(at: start)
        } else if base.take(keyword: "namespace") {
            try openNamespace(at: start)
        } else if base.take(keyword: "note") {
            try parseNote(at: start)
        } else if base.take(keyword: "link") {
            try base.parseClick()
        } else if base.take(keyword: "callback") {
            let id = try readName()
            _ = try base.takeQuoted()
            base.deferred.append((id, .link(href: nil, tooltip: try base.takeQuoted())))
        } else if base.take(keyword: "cssClass") {
            guard let ids = try base.takeQuoted() else {
                throw base.scanner.unexpected("the names of classes in quotes")
            }
            let style = try readName()
            base.deferred += ids.split(separator: ",").map { ($0.trimmed, .addClass(style)) }
        } else if let annotation = try takeAnnotation() {
            boxes[try parseReference()]?.annotations.append(annotation)
        } else {
            try parseRelationOrMember(at: start)
        }
    }

    private mutating func parseClass(at start: Int) throws {
        let index = try parseReference()
        if let namespace = base.open.last { base.adopt(index, into: namespace.subgraph, replacing: true) }
        if let title = try takeTitle(at: start) { boxes[index]?.title = title }
        while true {
            if base.scanner.take(":::") {
                base.chart.vertices[index].classes.append(try readName())
            } else if let annotation = try takeAnnotation() {
                boxes[index]?.annotations.append(annotation)
            } else {
                break
            }
        }
        try base.scanner.skipMermaidSpace(configuration: &base.configuration)
        guard base.scanner.take("{") else { return }
        while true {
            try base.scanner.skipMermaidSpace(configuration: &base.configuration)
            guard !base.scanner.isAtEnd else { throw base.scanner.source.error("this class has no \"}\"", at: start) }
            if base.scanner.take("}") { return }
            // A member may have braces of its own, as in `{static}`.
            var depth = 0
            let line = base.scanner.read { byte in
                depth += byte == "{" ? 1 : byte == "}" ? -1 : 0
                return depth >= 0 && byte != "\n" && byte != "\r"
            }
            try add(line.trimmed, to: index, at: start)
        }
    }

    private mutating func add(_ member: String, to index: Int, at offset: Int) throws {
        guard member.utf8.count <= Limits.labelSize else {
            throw base.scanner.source.error(Limits.labelSizeMessage, at: offset)
        }
        if !member.isEmpty { boxes[index]?.add(member) }
    }

    private mutating func openNamespace(at start: Int) throws {
        let (name, spelling) = try readWords()
        let outer = base.open.last.map { base.chart.vertices[$0.subgraph].id + "." } ?? "namespace:"
        // In `shop.cart`, `cart` lies inside `shop`.
        let steps = base.flag("hierarchicalNamespaces") == false ? [] : name.split(separator: ".")
        guard steps.count < Limits.nesting else {
            throw base.scanner.source.error(Limits.nestingMessage("namespaces"), at: start)
        }
        var holder = base.open.last?.subgraph
        for depth in steps.indices.dropLast() {
            let step = try base.vertex(outer + steps[...depth].joined(separator: "."), at: start)
            base.chart.vertices[step].isSubgraph = true
            base.chart.vertices[step].label = base.chart.vertices[step].label ?? FlowContent(String(steps[depth]))
            if let holder { base.adopt(step, into: holder) }
            holder = step
        }
        let index = try base.vertex(outer + name, at: start)
        if let holder { base.adopt(index, into: holder) }
        let own = steps.count > 1 ? String(steps[steps.count - 1]) : spelling
        base.chart.vertices[index].label = try takeTitle(at: start) ?? FlowContent(own)
        try base.scanner.skipMermaidSpace(configuration: &base.configuration)
        guard base.scanner.take("{") else { throw base.scanner.unexpected("\"{\"") }
        try base.openGroup(index, at: start)
    }

    private mutating func parseNote(at start: Int) throws {
        let subject = base.take(keyword: "for") ? try parseReference() : nil
        guard let text = try base.takeQuoted() else { throw base.scanner.unexpected("the note's text in quotes") }
        let note = try base.addNote(text, at: start)
        if let subject { try base.addEdge(from: note, to: subject, link: .toNote, at: start) }
    }

    private mutating func parseRelationOrMember(at start: Int) throws {
        let (id, spelling) = try readWords()
        // A line such as PlantUML's `abstract class Shape` would pass for a name with spaces.
        guard id == spelling || !base.scanner.isAtLineEnd else {
            return base.warnings.add("\(spelling.quoted) is ignored: it is no statement of a class diagram", at: start)
        }
        let count = base.chart.vertices.count
        let left = try finishReference(to: id, named: spelling, at: start)
        if base.scanner.take(":::") { base.chart.vertices[left].classes.append(try readName()) }
        if base.scanner.take(":") { return try add(base.restOfLine(), to: left, at: start) }
        guard !base.scanner.isAtLineEnd, !base.scanner.sees("%%"), !base.scanner.sees(";") else { return }

        let leftCount = try base.takeQuoted()
        let tail = takeEnd([
            ("<|", .inheritance), ("*", .composition), ("o", .aggregation), ("<", .association), ("()", .lollipop),
        ])
        let isDashed = base.scanner.take("..")
        guard isDashed || base.scanner.take("--") else {
            throw base.scanner.unexpected("a relation such as \"-->\" or \"<|--\", or \":\"")
        }
        base.scanner.skipBlanks()
        // In `A -- order` the o is no diamond.
        let isName =
            base.scanner.peek() == "o" && (base.scanner.peek(1).isLetter || base.scanner.peek(1).isDigit)
            && base.scanner.source.bytes[base.scanner.offset - 1] == 32
        let head =
            isName
            ? nil
            : takeEnd([
                ("|>", .inheritance), ("*", .composition), ("o", .aggregation), (">", .association), ("()", .lollipop),
            ])
        let rightCount = try base.takeQuoted()
        let right = try parseReference()
        // An interface that only a lollipop names is just that name.
        for (index, end) in [(left, tail), (right, head)] where end == .lollipop && index >= count {
            boxes[index] = nil
            base.chart.vertices[index].isBareText = true
        }
        if head == .inheritance, tail != .inheritance { edgesToParents.append(base.chart.edges.count) }
        var link = MermaidLink(stroke: isDashed ? .dashed : .normal, start: tail?.marker, end: head?.marker)
        link.startLabel = leftCount.map { FlowContent($0) }
        link.endLabel = rightCount.map { FlowContent($0) }
        if base.scanner.take(":") { link.label = try base.label(base.restOfLine(), isMarkdown: true, at: start) }
        try base.addEdge(from: left, to: right, link: link, at: start)
    }

    private mutating func takeEnd(_ spellings: [(text: String, end: End)]) -> End? {
        defer { base.scanner.skipBlanks() }
        return spellings.first { base.scanner.take($0.text) }?.end
    }

    /// Reads a class's name with its type parameters, and makes the class if it is new.
    private mutating func parseReference() throws -> Int {
        let start = base.scanner.offset
        let (id, name) = try readWords()
        return try finishReference(to: id, named: name, at: start)
    }

    private mutating func finishReference(to id: String, named name: String, at start: Int) throws -> Int {
        let index = try base.vertex(id, at: start)
        if boxes[index] == nil, !base.chart.vertices[index].isBareText {
            boxes[index] = ClassBox(title: FlowContent(name))
        }
        guard base.scanner.peek() == "~" else { return index }
        let genericStart = base.scanner.offset
        repeat {
            base.scanner.offset += 1
            base.scanner.skip { $0 != "~" && $0 != "\n" }
            guard base.scanner.peek() == "~" else {
                throw base.scanner.source.error("this \"~\" is never closed", at: genericStart)
            }
        } while base.scanner.peek(1) == "~" || base.scanner.peek(1).isLetter
        base.scanner.offset += 1
        // The declaration comes first, and a later use may name other arguments.
        if boxes[index]?.title == FlowContent(name) {
            boxes[index]?.title = FlowContent(name + base.scanner.text(from: genericStart).withGenerics)
        }
        base.scanner.skipBlanks()
        return index
    }

    /// Reads a name that may have spaces, which Mermaid leaves out of its id.
    private mutating func readWords() throws -> (id: String, spelling: String) {
        var words = [try readName()]
        while base.scanner.peek().isLetter || base.scanner.peek().isDigit || base.scanner.peek() > "\u{7F}",
            !["o--", "o..", "o -", "o ."].contains(where: base.scanner.sees)
        {
            words.append(try readName())
        }
        return (words.joined(), words.joined(separator: " "))
    }

    private mutating func readName() throws -> String {
        base.scanner.skipBlanks()
        defer { base.scanner.skipBlanks() }
        let start = base.scanner.offset
        if base.scanner.take("`") {
            guard base.scanner.skip(past: "`") else {
                throw base.scanner.source.error("this name is never closed", at: start)
            }
            return base.scanner.text(from: start + 1, to: base.scanner.offset - 1)
        }
        while case let byte = base.scanner.peek(),
            byte.isLetter || byte.isDigit || "_-.$".unicodeScalars.contains(byte) || byte > "\u{7F}",
            !["--", "..", "\u{A0}"].contains(where: base.scanner.sees)
        {
            base.scanner.offset += 1
        }
        guard let name = base.scanner.text(from: start).nilIfEmpty else { throw base.scanner.unexpected("a name") }
        return name
    }

    /// Reads `["title"]`.
    private mutating func takeTitle(at offset: Int) throws -> FlowContent? {
        guard base.scanner.take("[") else { return nil }
        defer { base.scanner.skipBlanks() }
        return try base.parseText(closers: ["]"]).label
    }

    private mutating func takeAnnotation() throws -> String? {
        let start = base.scanner.offset
        guard base.scanner.take("<<") else { return nil }
        let text = base.scanner.read { $0 != ">" && $0 != "\n" }
        guard base.scanner.take(">>") else {
            throw base.scanner.source.error("this annotation has no \">>\"", at: start)
        }
        base.scanner.skipBlanks()
        return text.trimmed
    }
}
