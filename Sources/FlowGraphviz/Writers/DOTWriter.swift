import FlowDOT
import FlowImport
import FlowModel

/// Writes a graph as DOT. Each element has all of its attributes, and nodes and edges stand at the top level in their
/// order, where any client finds them.
struct DOTWriter {
    /// With these Graphviz keeps each node's size, and sets text about as large as it was measured.
    private static let defaultsOfLayout: String = """
        \tnode [fixedsize=shape, fontname=Helvetica, fontsize=13, label="\\N"];
        \tedge [fontname=Helvetica, fontsize=12];

        """

    private let graph: DOTGraph
    /// The subgraphs and the nodes that each subgraph names itself.
    private var members: [(subgraphs: [Int], nodes: [Int])]
    private var text: String = ""

    static func text(of graph: DOTGraph, isPlaced: Bool) -> String {
        var writer = DOTWriter(graph: graph, members: graph.subgraphs.map { _ in ([], []) })
        for (index, subgraph) in graph.subgraphs.enumerated() {
            if let parent = subgraph.parent { writer.members[parent].subgraphs.append(index) }
        }
        for (index, node) in graph.nodes.enumerated() {
            for subgraph in node.subgraphs where writer.members[subgraph].nodes.last != index {
                writer.members[subgraph].nodes.append(index)
            }
        }
        writer.writeGraph(defaults: isPlaced ? defaultsOfLayout : "\tnode [label=\"\\N\"];\n")
        return writer.text
    }

    private mutating func writeGraph(defaults: String) {
        let root = graph.subgraphs[0]
        text += (graph.isStrict ? "strict " : "") + (graph.isDirected ? "digraph " : "graph ")
        text += (root.name.isEmpty ? "" : root.name.dotID + " ") + "{\n"
        write("\tgraph", root.attributes.sorted)
        text += defaults
        for node in graph.nodes { write("\t" + node.name.dotID, node.attributes.sorted) }
        for subgraph in members[0].subgraphs { writeSubgraph(subgraph, indent: "\t") }
        for edge in graph.edges {
            let ends = [edge.tail, edge.head].map { graph.nodes[$0].name.dotID }
            write("\t\(ends[0]) \(graph.edgeOperator) \(ends[1])", edge.attributes.sorted)
        }
        text += "}\n"
    }

    private mutating func writeSubgraph(_ index: Int, indent: String) {
        let subgraph = graph.subgraphs[index]
        text += indent + (subgraph.name.isEmpty ? "" : "subgraph \(subgraph.name.dotID) ") + "{\n"
        // It would inherit what its parent was given only after it.
        var attributes = subgraph.attributes
        for name in graph.subgraphs[subgraph.parent ?? 0].attributes.written.keys where attributes.written[name] == nil
        {
            attributes.written[name] = DOTAttributes.Value("")
        }
        if !attributes.written.isEmpty { write(indent + "\tgraph", attributes.sorted) }
        for inner in members[index].subgraphs { writeSubgraph(inner, indent: indent + "\t") }
        for node in members[index].nodes { text += "\(indent)\t\(graph.nodes[node].name.dotID);\n" }
        text += indent + "}\n"
    }

    private mutating func write(_ statement: String, _ attributes: [(key: String, value: DOTAttributes.Value)]) {
        let list = attributes.map { "\($0.key.dotID)=\($0.value.dotText)" }.joined(separator: ", ")
        text += statement + (list.isEmpty ? "" : " [\(list)]") + ";\n"
    }
}

extension DOTAttributes.Value {
    var dotText: String { isHTML ? "<\(text)>" : text.dotID }
}

extension String {
    private static let dotKeywords: Set<String> = ["strict", "graph", "digraph", "subgraph", "node", "edge"]

    /// The text as one token of DOT, in quotes unless it is a name or a number.
    var dotID: String {
        func isDigit(_ scalar: Unicode.Scalar) -> Bool { ("0"..."9").contains(scalar) }
        let scalars = unicodeScalars
        let digits = unicodeScalars.dropFirst(hasPrefix("-") ? 1 : 0)
        let isName =
            scalars.first.map(isDigit) == false
            && scalars.allSatisfy { $0.properties.isAlphabetic || $0 == "_" || isDigit($0) }
        let isNumber =
            digits.contains(where: isDigit) && [[], ["."]].contains(digits.filter { !isDigit($0) }.map { $0 })
        if isNumber || (isName && !Self.dotKeywords.contains(lowercased())) { return self }
        var quoted = "\""
        var isEscaped = false
        for scalar in scalars {
            // A backslash of the text must not reach a quote, or continue a line.
            if isEscaped, scalar == "\"" || scalar == "\n" { quoted += "\\" }
            if scalar == "\"" { quoted += "\\" }
            quoted.unicodeScalars.append(scalar)
            isEscaped = scalar == "\\" && !isEscaped
        }
        return quoted + (isEscaped ? "\\\"" : "\"")
    }
}
