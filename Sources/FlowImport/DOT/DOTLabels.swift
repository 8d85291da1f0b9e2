import FlowModel

/// What the escapes `\N`, `\G`, `\T`, `\H` and `\E` stand for.
struct DOTNames {
    var graph: String
    var node: String = ""
    var tail: String = ""
    var head: String = ""
    var edgeOperator: String = ""

    static func areUsed(in text: String) -> Bool {
        zip(text.utf8, text.utf8.dropFirst()).contains { $0 == UInt8(ascii: "\\") && "NGTHE".utf8.contains($1) }
    }

    /// Text with its escapes replaced. It stops growing once it is past the limit on labels.
    func expand(_ text: String) -> (text: String, alignment: LabelAlignment?) {
        guard text.utf8.contains(UInt8(ascii: "\\")) else { return (text.decodingEntities(), nil) }
        var (result, rest) = ("", text.unicodeScalars[...])
        var lineEnds: [Unicode.Scalar: Int] = [:]
        while let scalar = rest.popFirst(), result.utf8.count <= 2 * Limits.labelSize {
            guard scalar == "\\", let code = rest.popFirst() else {
                result.unicodeScalars.append(scalar)
                continue
            }
            switch code {
            case "n", "l", "r":
                lineEnds[code, default: 0] += 1
                // These end a line rather than start one.
                if !rest.isEmpty { result += "\n" }
            case "N": result += node
            case "G": result += graph
            case "T": result += tail
            case "H": result += head
            case "E": result += tail + edgeOperator + head
            default: result.unicodeScalars.append(code)
            }
        }
        // A label has one alignment here, so the commonest line end decides.
        let (centered, left, right) = (lineEnds["n"] ?? 0, lineEnds["l"] ?? 0, lineEnds["r"] ?? 0)
        let alignment: LabelAlignment? =
            left > 0 && left >= max(centered, right) ? .left : right > centered ? .right : nil
        return (result.decodingEntities(), alignment)
    }

    func label(_ value: DOTAttributes.Value, isRecord: Bool) -> LabelText {
        if value.isHTML {
            var label = LabelText(html: value.text)
            guard isRecord, label.rows.count == 1 else { return label }
            // The braces and bars of a record count in its markup too.
            let escapes: [Character: String] = ["\\": "\\\\", "<": "\\<", ">": "\\>", "\n": "\\n", "&": "&amp;"]
            label.rows = record(label.text.map { escapes[$0] ?? String($0) }.joined()).rows
            return label
        }
        if isRecord { return record(value.text) }
        // A name is expanded twice in Graphviz, so that the line ends in a node's name count.
        let (text, alignment) = expand(value.text == "\\N" ? node : value.text)
        return LabelText(rows: [text], alignment: alignment)
    }

    /// The outermost fields of a record become rows, and the fields inside one stand side by side.
    private func record(_ text: String) -> LabelText {
        var fields: [(text: String, depthOfBar: Int)] = [("", Int.max)]
        var (depth, isInPort, rest) = (0, false, text.unicodeScalars[...])
        while let scalar = rest.popFirst() {
            switch scalar {
            case "{": depth += 1
            case "}": depth -= 1
            case "|": fields.append(("", depth))
            case "<", ">": isInPort = scalar == "<"
            default:
                let escaped = scalar == "\\" ? rest.popFirst() : nil
                guard !isInPort else { continue }
                fields[fields.count - 1].text.unicodeScalars.append(scalar == "\n" ? " " : scalar)
                if let escaped { fields[fields.count - 1].text.unicodeScalars.append(escaped) }
            }
        }
        let outermost = fields.map(\.depthOfBar).min()
        var (rows, alignment, size) = ([[String]](), LabelAlignment?.none, 0)
        for field in fields where size <= Limits.labelSize {
            if rows.isEmpty || field.depthOfBar == outermost { rows.append([]) }
            let expanded = expand(field.text.trimmed)
            let lines = expanded.text.split(separator: "\n", omittingEmptySubsequences: false)
            let cell = lines.map { String($0.reversed().drop { $0 == " " }.reversed()) }.joined(separator: "\n")
            if !cell.allSatisfy(\.isWhitespace) { rows[rows.count - 1].append(cell) }
            alignment = alignment ?? expanded.alignment
            size += cell.utf8.count
        }
        return LabelText(
            rows: rows.filter { !$0.isEmpty }.map { $0.joined(separator: LabelText.cellSeparator) },
            alignment: alignment)
    }
}
