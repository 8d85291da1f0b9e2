import FlowModel
import FlowReading

/// Parses a sequence diagram.
struct SequenceParser {
    /// Each word that opens a frame, and the word that divides it.
    private static let frames: [String: String] = [
        "loop": "", "opt": "", "break": "", "rect": "", "alt": "else", "par": "and", "par_over": "and",
        "critical": "option",
    ]
    private static let otherKeywords: Set<String> = [
        "participant", "actor", "create", "destroy", "box", "end", "else", "and", "option", "note", "activate",
        "deactivate", "autonumber", "title", "link", "links", "properties", "details", "style",
    ]
    private static let shapes: [String: FlowShape] = [
        "participant": .rounded, "actor": .actor, "boundary": .boundary, "control": .control, "entity": .entity,
        "database": .cylinder, "collections": .stackedRectangle, "queue": .horizontalCylinder,
    ]

    private var base: MermaidParser
    private var draft: SequenceDraft = SequenceDraft()
    /// The frames and the box that are not closed yet.
    private var open: [(keyword: String, offset: Int)] = []
    /// The ids of participants that were declared by a quoted name.
    private var aliases: [String: String] = [:]
    private var isNumbering: Bool
    private var number: Double = 1
    private var numberStep: Double = 1
    /// The participants that the next message must create and destroy.
    private var newcomer: (id: String, offset: Int)?
    private var doomed: [(id: String, offset: Int)] = []

    static func read(with base: inout MermaidParser) throws -> SequenceDiagram {
        var parser = SequenceParser(base)
        while try parser.base.nextStatement() { try parser.parseStatement() }
        base = parser.base
        if let (id, offset) = parser.newcomer {
            base.warnings.add("no message creates \(id.quoted), so it is there from the start", at: offset)
        }
        for (id, offset) in parser.doomed {
            base.warnings.add("no message follows that could destroy \(id.quoted), so it stays", at: offset)
        }
        if let block = parser.open.last {
            throw base.scanner.source.error("this \(block.keyword.quoted) has no \"end\"", at: block.offset)
        }
        var diagram = parser.draft.diagram
        diagram.picture = base.chart.picture
        diagram.hasFeet = base.configuration.flag("mirrorActors", for: .sequence) ?? true
        return diagram
    }

    private init(_ base: MermaidParser) {
        self.base = base
        isNumbering = base.configuration.flag("showSequenceNumbers", for: .sequence) ?? false
    }

    private func error(_ message: String, at offset: Int) -> FlowError {
        base.scanner.source.error(message, at: offset)
    }

    private mutating func parseStatement() throws {
        let start = base.scanner.offset
        guard draft.size < Limits.nodes else { throw error(Limits.nodesMessage, at: start) }
        switch Self.takeKeyword(&base.scanner) {
        case nil: try parseMessage(at: start)
        case let kind? where kind == "participant" || kind == "actor": _ = try parseParticipant(kind, at: start)
        case "create":
            guard let kind = Self.takeKeyword(&base.scanner), Self.shapes[kind] != nil else {
                throw base.scanner.unexpected("\"participant\" or \"actor\"")
            }
            newcomer = (try parseParticipant(kind, at: start), start)
        case "destroy": doomed.append((try readParticipant(), start))
        case "note": try parseNote(at: start)
        case "activate": draft.activate(try readParticipant(), at: start)
        case "deactivate": try deactivate(readParticipant(), at: start)
        case "style":
            let names = try base.parseNames("a participant's name")
            let style = base.parseNodeStyle()
            for name in names where !draft.style(aliases[name] ?? name, with: style) {
                base.warnings.add("this styles \(name.quoted), which is no participant yet", at: start)
            }
        case "autonumber": try parseNumbering(at: start)
        case "title":
            _ = base.scanner.take(":")
            base.chart.picture.heading = FlowHeading(try text(at: start))
        case let word? where word == "link" || word == "links": try parseLinks(isList: word == "links", at: start)
        case let word? where word == "properties" || word == "details":
            base.warnings.add("a participant's \(word.quoted) are ignored", at: start)
            base.scanner.skipLine()
        case "end":
            guard let block = open.popLast() else { throw error("this \"end\" closes nothing", at: start) }
            if block.keyword == "box" { draft.closeBox() } else { draft.add(.close, at: start) }
        case let word? where Self.frames.values.contains(word):
            guard let frame = open.last, Self.frames[frame.keyword] == word else {
                throw error(
                    "\(word.quoted) belongs directly inside \(word == "else" ? "\"alt\"" : word == "and" ? "\"par\"" : "\"critical\"")",
                    at: start)
            }
            draft.add(.divide(title: try text(at: start)), at: start)
        case let word?: try openBlock(word, at: start)
        }
    }

    /// Keywords may be in any case. Before an arrow, such a word is a participant's name.
    private static func takeKeyword(_ scanner: inout ByteScanner) -> String? {
        var ahead = scanner
        let word = ahead.read { $0.isLetter || $0 == "_" }.lowercased()
        let end = ahead.offset
        ahead.skipBlanks()
        let isAlone =
            ahead.offset > end || ahead.isAtLineEnd || ahead.peek() == ";" || ahead.sees("%%")
            || ("#%:[(".unicodeScalars.contains(ahead.peek()) && findArrow(in: ahead) == nil)
        var arrow = ahead
        guard isAlone, frames[word] != nil || otherKeywords.contains(word), SequenceArrow(&arrow) == nil else {
            return nil
        }
        scanner = ahead
        return word
    }

    private mutating func openBlock(_ keyword: String, at start: Int) throws {
        guard open.count < Limits.nesting else { throw error(Limits.nestingMessage("frames"), at: start) }
        var color: FlowColor?
        if keyword == "box" || keyword == "rect" {
            var ahead = base.scanner
            let from = ahead.offset
            ahead.skip { $0.isLetter || $0.isDigit || $0 == "#" }
            if ahead.peek() == "(" { ahead.skip { $0 != ")" && $0 != "\n" } }
            _ = ahead.take(")")
            color = FlowColor(css: ahead.text(from: from))
            if color != nil { base.scanner = ahead }
        }
        if !base.scanner.sees(":wrap:"), !base.scanner.sees(":nowrap:") { _ = base.scanner.take(":") }
        var title = try text(at: start)
        if keyword == "box" {
            // Authors also write the colour last, where it would read as part of the title.
            if color == nil, let last = title.plainText.split(separator: " ").last, last.hasPrefix("#"),
                let stated = FlowColor(css: String(last)), last.count > 4
            {
                color = stated
                title = FlowContent(title.plainText.dropLast(last.count).trimmed)
            }
            draft.openBox(title: title, color: color, at: start)
            return open.append((keyword, start))
        }
        let shown = keyword == "rect" ? nil : keyword == "par_over" ? "par" : keyword
        draft.add(.open(keyword: shown, title: title, color: color), at: start)
        open.append((keyword, start))
    }

    private mutating func parseParticipant(_ kind: String, at start: Int) throws -> String {
        while !base.scanner.isAtLineEnd,
            !["@{", ";", "%%"].contains(where: base.scanner.sees), !seesAlias
        { base.scanner.offset += 1 }
        var id = try name(from: start, skippingWords: true)
        let properties = Dictionary(base.scanner.take("@{") ? try base.scanner.takeProperties() : []) { _, last in last
        }
        let type = properties["type"] ?? kind
        if Self.shapes[type] == nil {
            base.warnings.add("the type \(type.quoted) of a participant is unknown, so a box is drawn", at: start)
        }
        base.scanner.skipBlanks()
        let hasAlias = base.scanner.takeInAnyCase("as")
        var label = hasAlias ? try text(at: start) : Self.content(of: properties["alias"] ?? id)
        // PlantUML has them the other way round, as in `participant "Web App" as W`.
        if hasAlias, id.count > 2, id.hasPrefix("\""), id.hasSuffix("\""), let word = label.plainText.nilIfEmpty,
            word.allSatisfy({ $0.isLetter || $0.isNumber || $0 == "_" })
        {
            aliases[id] = word
            (id, label) = (word, Self.content(of: String(id.dropFirst().dropLast())))
        }
        draft.declare(id, at: start, label: label, shape: Self.shapes[type])
        return id
    }

    /// Whether the word `as` comes next, between blanks.
    private var seesAlias: Bool {
        var ahead = base.scanner
        ahead.skipBlanks()
        guard ahead.offset > base.scanner.offset, ahead.takeInAnyCase("as") else { return false }
        let end = ahead.offset
        ahead.skipBlanks()
        return ahead.offset > end
    }

    /// The name between an offset and the scanner.
    private func name(from start: Int, skippingWords: Bool = false) throws -> String {
        var scanner = base.scanner
        scanner.offset = start
        while skippingWords, let word = Self.takeKeyword(&scanner), word == "create" {}
        let id = scanner.text(from: min(scanner.offset, base.scanner.offset), to: base.scanner.offset).trimmed
        guard !id.isEmpty else { throw base.scanner.unexpected("a participant's name") }
        guard !id.contains(":") else {
            throw error("a participant's name cannot hold a colon; give it one with \"as\"", at: start)
        }
        guard id.utf8.count <= Limits.labelSize else { throw error(Limits.labelSizeMessage, at: start) }
        return aliases[id] ?? id
    }

    /// Reads a name, and makes its participant if that is new.
    private mutating func readParticipant() throws -> String {
        base.scanner.skipBlanks()
        let start = base.scanner.offset
        while !base.scanner.isAtLineEnd, ![":", ",", ";", "%%"].contains(where: base.scanner.sees) {
            base.scanner.offset += 1
        }
        let id = try name(from: start)
        draft.declare(id, at: start)
        return id
    }

    private mutating func parseMessage(at start: Int) throws {
        guard let (arrow, offset) = Self.findArrow(in: base.scanner) else {
            throw error(
                "expected a message such as \"A->>B: text\", a note, or a word such as \"participant\" or \"loop\"",
                at: start)
        }
        base.scanner.offset = offset.lowerBound
        let source = try name(from: start)
        draft.declare(source, at: start)
        base.scanner.offset = offset.upperBound
        base.scanner.skipBlanks()
        let activates = base.scanner.take("+")
        let deactivates = base.scanner.take("-")
        let target = try readParticipant()
        var label = base.scanner.take(":") ? try text(at: start) : ""
        if isNumbering, case .text(var text) = label {
            if text.lines.isEmpty { text.lines = [FlowText.Line(spans: [])] }
            // No-break spaces keep the number on the line of its first word.
            text.lines[0].spans.insert(
                FlowText.Span(
                    number.roundedToHundredths.shortText + (text.plainText.isEmpty ? "" : "\u{A0}\u{A0}"), style: .bold),
                at: 0)
            label = .text(text)
        }
        number += numberStep
        if let newcomer, newcomer.id != target || source == target {
            throw error(
                "the message after \"create\" must go to \(newcomer.id.quoted) from another participant", at: start)
        }
        // A participant lasts until its own next message.
        let destroyed = doomed.map(\.id).filter { $0 == source || $0 == target }
        var message = SequenceDiagram.Message(from: draft.index(of: source), to: draft.index(of: target), label: label)
        message.isReply = arrow.isDotted
        message.startHead = arrow.start
        message.endHead = arrow.end
        message.creates = newcomer != nil
        message.destroys = destroyed.map(draft.index(of:))
        draft.add(.message(message), at: start)
        newcomer = nil
        doomed.removeAll { destroyed.contains($0.id) }
        if activates { draft.activate(target, at: start) }
        if deactivates { try deactivate(source, at: start) }
    }

    /// The arrow before a statement's colon. A name may hold `-x`, so a cross counts only if no other arrow follows.
    private static func findArrow(in scanner: ByteScanner) -> (SequenceArrow, Range<Int>)? {
        var cursor = scanner
        var cross = (SequenceArrow, Range<Int>)?.none
        while !cursor.isAtLineEnd, cursor.peek() != ":", cursor.peek() != ";" {
            var end = cursor
            if "-<(/\\".unicodeScalars.contains(cursor.peek()), let arrow = SequenceArrow(&end) {
                guard arrow.end?.shape == .cross else { return (arrow, cursor.offset..<end.offset) }
                cross = cross ?? (arrow, cursor.offset..<end.offset)
            }
            cursor.offset += 1
        }
        return cross
    }

    private mutating func deactivate(_ id: String, at offset: Int) throws {
        guard draft.deactivate(id, at: offset) else {
            throw error("\(id.quoted) is deactivated, but is not active", at: offset)
        }
    }

    private mutating func parseNote(at start: Int) throws {
        guard let place = SequenceScript.NotePlace(rawValue: base.scanner.read(while: \.isLetter).lowercased()) else {
            throw error("expected \"left of\", \"right of\" or \"over\" after \"note\"", at: start)
        }
        base.scanner.skipBlanks()
        if place != .over, base.scanner.read(while: \.isLetter).lowercased() != "of" {
            throw error("expected \"\(place) of\"", at: start)
        }
        let from = try readParticipant()
        let to = place == .over && base.scanner.take(",") ? try readParticipant() : from
        guard base.scanner.take(":") else { throw base.scanner.unexpected("\":\" and the note's text") }
        draft.add(
            .note(try text(at: start), place: place, from: draft.index(of: from), to: draft.index(of: to)), at: start)
    }

    private mutating func parseNumbering(at start: Int) throws {
        let words = base.scanner.read { !"\n\r;%#".unicodeScalars.contains($0) }.split(
            whereSeparator: \.isWhitespace)
        isNumbering = words != ["off"]
        guard isNumbering, !words.isEmpty else { return }
        let values = words.compactMap { Double($0) }.filter(Limits.allows)
        guard values.count == words.count, values.count <= 2 else {
            throw error("expected \"off\", or the first number and the step", at: start)
        }
        number = values[0]
        numberStep = values.count == 2 ? values[1] : 1
    }

    private mutating func parseLinks(isList: Bool, at start: Int) throws {
        let id = try readParticipant()
        guard base.scanner.take(":") else { throw base.scanner.unexpected("\":\"") }
        let text = base.scanner.read { $0 != "\n" && $0 != "\r" }
        let parts = text.split(separator: "@", maxSplits: 1).map(\.trimmed)
        let list =
            isList
            ? (try? JSONValue(parsing: text))?.object?.map { ($0.key, $0.value.text ?? "") }
            : parts.count == 2 ? [(parts[0], parts[1])] : nil
        guard let list else {
            throw error(
                isList ? "expected links as {\"title\": \"address\"}" : "expected a link as \"title @ address\"",
                at: start)
        }
        for (title, address) in list where !draft.link(id, to: address, titled: title) {
            base.warnings.add("a picture has no menus, so a participant keeps only its first link", at: start)
        }
    }

    /// Text up to a comment or the end of its line, or up to a semicolon that another statement follows.
    private mutating func text(at offset: Int) throws -> FlowContent {
        base.scanner.skipBlanks()
        _ = ["wrap:", "nowrap:", ":wrap:", ":nowrap:"].contains { base.scanner.take($0) }
        let start = base.scanner.offset
        while !base.scanner.isAtLineEnd, !endsStatement(after: start) {
            base.scanner.offset += 1
            guard base.scanner.offset - start <= Limits.labelSize else {
                throw error(Limits.labelSizeMessage, at: offset)
            }
        }
        defer { if base.scanner.peek() == "#" { base.scanner.skipLine() } }
        return Self.content(of: base.scanner.text(from: start))
    }

    private func endsStatement(after start: Int) -> Bool {
        // Mermaid ends a text at any `#`. `issue #42` and `C#` are better kept.
        if base.scanner.peek() == "#" {
            let before = base.scanner.source.bytes[base.scanner.offset - 1]
            let after = base.scanner.peek(1)
            return Unicode.Scalar(before).isSpace && !after.isLetter && !after.isDigit
        }
        guard base.scanner.peek() == ";" else { return false }
        // The semicolon of an entity such as `#35;` is part of the text.
        let word = base.scanner.source.bytes[start..<base.scanner.offset].reversed().prefix(32).drop {
            Unicode.Scalar($0).isLetter || Unicode.Scalar($0).isDigit
        }
        guard word.first != UInt8(ascii: "#"), word.first != UInt8(ascii: "&") else { return false }
        var next = base.scanner
        next.offset += 1
        next.skipBlanks()
        return next.isAtLineEnd || Self.findArrow(in: next) != nil || Self.takeKeyword(&next) != nil
    }

    /// Only `<br>` and entities are markup in a sequence diagram.
    private static func content(of text: String) -> FlowContent {
        var lines = [""]
        for (index, piece) in text.split(separator: "<", omittingEmptySubsequences: false).enumerated() {
            let tag = piece.prefix { $0 != ">" }
            if index > 0, tag.endIndex < piece.endIndex, tag.lowercased().filter({ $0 != "/" && $0 != " " }) == "br" {
                lines.append(String(piece[tag.endIndex...].dropFirst()))
            } else {
                lines[lines.count - 1] += (index > 0 ? "<" : "") + piece
            }
        }
        return FlowContent(lines.map { $0.trimmed.decodingEntities(isMermaid: true) }.joined(separator: "\n"))
    }
}
