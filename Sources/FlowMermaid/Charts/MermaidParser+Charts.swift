import FlowModel
import FlowReading

/// What the parsers of charts share.
extension MermaidParser {
    /// Larger numbers lose their last digits, and their sums may overflow.
    private static let largestNumber: Double = 1e18

    /// Moves to the next statement that is not a title, and returns false at the end.
    mutating func nextStatementAfterTitle() throws -> Bool {
        while try nextStatement() {
            let start = scanner.offset
            guard take(keyword: "title") else { return true }
            chart.picture.heading = try text(restOfLine(), at: start).map { FlowHeading($0) }
        }
        return false
    }

    /// Text without the quotes round it, or nil if there is none.
    mutating func text(_ written: String, at offset: Int) throws -> FlowContent? {
        var text = written.trimmed
        if text.count > 1, text.first == "\"", text.dropFirst().firstIndex(of: "\"") == text.indices.last {
            text = String(text.dropFirst().dropLast())
        }
        return text.isEmpty ? nil : try label(text, isMarkdown: false, at: offset)
    }

    /// Names a part of the chart. Parts of one role with equal words are numbered.
    mutating func item(_ role: String, _ written: String, at offset: Int) throws -> ChartItem {
        try item(role, label: try text(written, at: offset) ?? "", at: offset)
    }

    mutating func item(_ role: String, label: FlowContent, at offset: Int) throws -> ChartItem {
        guard itemOffsets.count < Limits.nodes else { throw scanner.source.error(Limits.nodesMessage, at: offset) }
        let name = role + ":" + label.plainText.onOneLine
        itemCounts[name, default: 0] += 1
        let id = itemCounts[name].flatMap { $0 > 1 ? "\(role) \($0):" + name.dropFirst(role.count + 1) : nil } ?? name
        itemOffsets.append((.node(id), offset))
        return ChartItem(id: id, label: label)
    }

    /// The text up to a stop, a comment or the end of the line.
    mutating func read(upTo isStop: (Unicode.Scalar) -> Bool) -> String {
        let start = scanner.offset
        while !scanner.isAtLineEnd, !scanner.sees("%%"), !isStop(scanner.peek()) { scanner.offset += 1 }
        return scanner.text(from: start).trimmed
    }

    mutating func takeNumber() throws -> Double {
        scanner.skipBlanks()
        let start = scanner.offset
        _ = scanner.take("-") || scanner.take("+")
        scanner.skip { $0.isDigit || $0 == "." }
        if scanner.offset > start, scanner.takeInAnyCase("e") {
            _ = scanner.take("-") || scanner.take("+")
            scanner.skip(while: \.isDigit)
        }
        guard let number = Double(scanner.text(from: start)) else {
            scanner.offset = start
            throw scanner.unexpected("a number")
        }
        guard abs(number) <= Self.largestNumber else {
            throw scanner.source.error("this number is past the limit of ±1e18", at: start)
        }
        scanner.skipBlanks()
        return number
    }

    mutating func expect(_ text: String) throws {
        scanner.skipBlanks()
        guard scanner.take(text) else { throw scanner.unexpected(text.quoted) }
        scanner.skipBlanks()
    }

    /// A setting of this kind of diagram, which then counts as honoured.
    mutating func setting(_ name: String) -> String? { configuration.use(name, for: header.kind) { $0 } }

    mutating func flag(_ name: String) -> Bool? { configuration.use(name, for: header.kind, as: Bool.init) }

    mutating func length(_ name: String) -> Double? {
        configuration.use(name, for: header.kind, as: MermaidConfiguration.length)
    }

    mutating func themeColor(_ name: String) -> FlowColor? {
        configuration.use("themeVariables." + name, for: header.kind, as: FlowColor.init(css:))
    }

    /// The colours of theme variables such as `pie1` to `pie12`, numbered from 0.
    mutating func themeColors(_ numbers: ClosedRange<Int>, named name: (Int) -> String) -> [Int: FlowColor] {
        var colors: [Int: FlowColor] = [:]
        for number in numbers where configuration.hasSettings {
            colors[number - numbers.lowerBound] = themeColor(name(number))
        }
        return colors
    }

    mutating func warnOfEmptySections(_ sections: [ChartItem], used: [Int]) {
        let used = Set(used)
        guard let empty = sections.indices.first(where: { !used.contains($0) }) else { return }
        let offset = itemOffsets.first { $0.subject == .node(sections[empty].id) }?.offset ?? 0
        warnings.add("the section \(sections[empty].name.quoted) is empty, and is not drawn", at: offset)
    }

    /// The chart with its heading, its description and the places of its items.
    func finish<Kind: Chart>(_ parsed: Kind) -> Kind {
        var finished = parsed
        finished.basis.picture = chart.picture
        finished.basis.offsets = itemOffsets
        return finished
    }
}
