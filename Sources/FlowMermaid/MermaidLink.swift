import FlowModel

/// One link as it is written: `-->`, `<-.->`, `== text ==>`, `--o|text|` and so on.
struct MermaidLink {
    enum Stroke {
        case normal, thick, dotted, dashed, invisible
    }

    var stroke: Stroke
    var start: EdgeMarker?
    var end: EdgeMarker?
    /// The layers that it spans: one, and one more for each extra dash or dot.
    var length: Int = 1
    var label: FlowContent?
    var id: String?
    var startLabel: FlowContent?
    var endLabel: FlowContent?

    /// The line to a note, which may lie in the same layer as what it is about.
    static let toNote: MermaidLink = MermaidLink(stroke: .dotted, length: 0)
}

extension MermaidParser {
    /// Reads a link, or nothing if none starts here.
    mutating func parseLink() throws -> MermaidLink? {
        let start = scanner.offset
        var id: String? = readID()
        if id?.isEmpty == true || !scanner.take("@") { (id, scanner.offset) = (nil, start) }
        let tail = takeHead(arrow: "<")
        guard var link = try parseLine() else {
            scanner.offset = start
            return nil
        }
        link.id = id
        link.start = tail
        scanner.skipBlanks()
        if scanner.take("|") { link.label = try parseText(closers: ["|"]).label }
        return link
    }

    private mutating func parseLine() throws -> MermaidLink? {
        if let link = takeWholeLine() { return link }
        // Otherwise the line is in two halves with its label between them.
        let start = scanner.offset
        guard let opener = ["--", "==", "-."].first(where: { scanner.take($0) }) else { return nil }
        let stroke: MermaidLink.Stroke = opener == "--" ? .normal : opener == "==" ? .thick : .dotted
        let textStart = scanner.offset
        scanner.skipBlanks()
        if scanner.take("\"") { _ = scanner.skip(past: "\"") }
        while !scanner.isAtEnd, scanner.offset - textStart <= 2 * Limits.labelSize {
            let textEnd = scanner.offset
            if var link = takeWholeLine(), link.stroke == stroke {
                link.label = try label(from: textStart, to: textEnd)
                return link
            }
            scanner.offset = textEnd
            // A run of one sign is tried once, not from each of its places.
            let sign = scanner.peek()
            scanner.skip { $0 == sign }
        }
        guard scanner.isAtEnd else { throw scanner.source.error(Limits.labelSizeMessage, at: textStart) }
        let example = stroke == .normal ? "-->" : stroke == .thick ? "==>" : ".->"
        throw scanner.source.error("this link is never finished: expected \"\(example)\" after its label", at: start)
    }

    /// Takes a line without a label, with its head; otherwise stays put.
    private mutating func takeWholeLine() -> MermaidLink? {
        let start = scanner.offset
        let first = scanner.peek()
        if first == "." || (first == "-" && scanner.peek(1) == ".") {
            _ = scanner.take("-")
            let dots = scanner.skip { $0 == "." }
            if scanner.take("-") {
                return MermaidLink(stroke: .dotted, end: takeHead(arrow: ">"), length: min(dots, 10))
            }
        } else if first == "-" || first == "=" || first == "~" {
            let count = scanner.skip { $0 == first }
            let head = first != "~" && count >= 2 ? takeHead(arrow: ">") : nil
            let length = count - (head == nil ? 2 : 1)
            let stroke: MermaidLink.Stroke = first == "-" ? .normal : first == "=" ? .thick : .invisible
            // Mermaid itself stops counting at ten.
            if length >= 1 { return MermaidLink(stroke: stroke, end: head, length: min(length, 10)) }
        }
        scanner.offset = start
        return nil
    }

    private mutating func takeHead(arrow: String) -> EdgeMarker? {
        var marker = EdgeMarker.standard
        if scanner.take(arrow) { return marker }
        marker.shape = scanner.take("o") ? .circle : scanner.take("x") ? .cross : nil
        return marker.shape == nil ? nil : marker
    }
}
