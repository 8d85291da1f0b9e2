import FlowModel

/// What the escapes `\N`, `\G`, `\T`, `\H`, `\E` and `\L` stand for.
struct DOTNames {
    var graph: String
    var node: String = ""
    var tail: String = ""
    var head: String = ""
    var edgeOperator: String = ""
    var label: String = ""

    static func areUsed(in text: String) -> Bool {
        zip(text.utf8, text.utf8.dropFirst()).contains { $0 == UInt8(ascii: "\\") && "NGTHEL".utf8.contains($1) }
    }

    /// Text with its escapes replaced. `\n`, `\l` and `\r` end a line, and say how it aligns.
    func text(_ written: String) -> FlowText {
        guard written.utf8.contains(UInt8(ascii: "\\")) else { return FlowText(written.decodingEntities()) }
        var lines: [FlowText.Line] = []
        var line = ""
        func endLine(_ alignment: LabelAlignment?) {
            lines += FlowText(line.decodingEntities()).lines
            lines[lines.count - 1].alignment = alignment
            line = ""
        }
        scan(written) { scalar, isEscaped in
            if isEscaped, scalar == "n" || scalar == "l" || scalar == "r" {
                endLine(scalar == "l" ? .left : scalar == "r" ? .right : nil)
            } else {
                line += (isEscaped ? name(for: scalar) : nil) ?? String(scalar)
            }
            return line.utf8.count
        }
        if !line.isEmpty || lines.isEmpty { endLine(nil) }
        return FlowText(lines: lines)
    }

    /// Text with only the escapes for names replaced, as HTML and addresses have no others.
    func expandingNames(in text: String, isHTML: Bool) -> String {
        guard Self.areUsed(in: text) else { return text }
        var result = ""
        scan(text, limit: text.utf8.count + 8 * Limits.labelSize) { scalar, isEscaped in
            let name = isEscaped ? name(for: scalar) : nil
            result += (isHTML ? name?.escapedAsEntities : name) ?? (isEscaped ? "\\\(scalar)" : String(scalar))
            return result.utf8.count
        }
        return result
    }

    private func name(for code: Unicode.Scalar) -> String? {
        switch code {
        case "N": node
        case "G": graph
        case "T": tail
        case "H": head
        case "E": tail + edgeOperator + head
        case "L": label
        default: nil
        }
    }

    /// Calls `take` with each character, and stops once the sizes that it returns have grown past what a label may hold.
    private func scan(
        _ text: String, limit: Int = 8 * Limits.labelSize, take: (Unicode.Scalar, _ isEscaped: Bool) -> Int
    ) {
        var rest = text.unicodeScalars[...]
        var total = 0
        var previous = 0
        while total <= limit, let scalar = rest.popFirst() {
            let escaped = scalar == "\\" ? rest.popFirst() : nil
            let size = take(escaped ?? scalar, escaped != nil)
            total = total + max(1, size - previous)
            previous = size
        }
    }
}

/// Labels as they were written, but with the names that their escapes stand for.
extension DOTGraph {
    package func label(of node: Node) -> DOTAttributes.Value {
        DOTNames(graph: subgraphs[0].name, node: node.name).expanding(
            node.attributes[.label] ?? DOTAttributes.Value("\\N"))
    }

    package func label(of edge: Edge) -> DOTAttributes.Value? {
        let names = DOTNames(
            graph: subgraphs[0].name, tail: nodes[edge.tail].name, head: nodes[edge.head].name,
            edgeOperator: edgeOperator)
        return edge.attributes[.label].map(names.expanding)
    }
}

extension DOTNames {
    fileprivate func expanding(_ value: DOTAttributes.Value) -> DOTAttributes.Value {
        var expanded = value
        expanded.text = expandingNames(in: value.text, isHTML: value.isHTML)
        return expanded
    }
}
