import FlowModel
import FlowReading

/// Parses the grammar of graphviz.org/doc/info/lang.html, and expands defaults, chains and lists as Graphviz does.
struct DOTParser {
    private(set) var graph: DOTGraph = DOTGraph()
    private(set) var warnings: WarningList = WarningList()
    private let source: SourceText
    let settings: DOTSettings
    /// Once the graph is parsed, it is at the next one or at the end.
    private(set) var lexer: DOTLexer
    private var nodeIndices: [String: Int] = [:]
    private var subgraphIndices: [SubgraphKey: Int] = [:]
    private var edgeIndices: [EdgeKey: Int] = [:]
    private var contents: [Contents] = []
    /// Every naming of a node inside a subgraph, in order. A subgraph's nodes are stretches of this list.
    private var mentions: [Int] = []
    /// The edges that statements asked for, with those that `strict` merges.
    private var requestedEdges: Int = 0

    private struct SubgraphKey: Hashable {
        let parent: Int
        let name: String
    }

    private struct EdgeKey: Hashable {
        let tail: Int
        let head: Int
        let key: String
    }

    /// What a subgraph remembers, since it can be opened again.
    private struct Contents {
        var nodeDefaults: DOTAttributes = DOTAttributes()
        var edgeDefaults: DOTAttributes = DOTAttributes()
        var unreadMentions: [Range<Int>] = []
        var ends: [End] = []
        var members: Set<Int> = []
    }

    private struct Scope {
        let subgraph: Int
        var depth: Int = 0
        var nodeDefaults: DOTAttributes = DOTAttributes()
        var edgeDefaults: DOTAttributes = DOTAttributes()
    }

    private struct End {
        let node: Int
        var port: DOTAttributes.Value?
    }

    private enum Operand {
        case nodes([End])
        case subgraph(Int)
    }

    init(_ lexer: DOTLexer, source: SourceText, settings: DOTSettings) throws {
        self.lexer = lexer
        self.source = source
        self.settings = settings
        try parseGraph()
    }

    private mutating func parseGraph() throws {
        graph.isStrict = try take(.keyword(.strict))
        graph.isDirected = try take(.keyword(.digraph))
        guard try graph.isDirected || take(.keyword(.graph)) else { throw lexer.unexpected("\"digraph\" or \"graph\"") }
        let name = try optionalID()?.text ?? ""
        graph.subgraphs = [DOTGraph.Subgraph(name: name, parent: nil, offset: 0, attributes: settings.graph)]
        contents = [Contents()]
        try parseBody(Scope(subgraph: 0, nodeDefaults: settings.node, edgeDefaults: settings.edge))
        _ = try take(.mark(";"))
        switch lexer.token {
        case .end, .keyword(.strict), .keyword(.graph), .keyword(.digraph): break
        default: throw lexer.unexpected("nothing after the graph's closing brace")
        }
    }

    private mutating func parseBody(_ outer: Scope) throws {
        var scope = outer
        guard try take(.mark("{")) else { throw lexer.unexpected("\"{\"") }
        while try !take(.mark("}")) {
            if try take(.mark(";")) || parseDefaults(&scope) { continue }
            let offset = lexer.offset
            let name = try optionalID()
            if let name, try take(.mark("=")) {
                var attributes = DOTAttributes()
                try parseValue(of: name, into: &attributes)
                setDefaults(attributes, of: .graph, in: &scope)
                continue
            }
            var operands = [try parseOperand(startingWith: name, scope, expected: "a statement or \"}\"")]
            while try takeEdgeOperator() {
                operands.append(try parseOperand(startingWith: optionalID(), scope, expected: "a node or a subgraph"))
            }
            try finishStatement(operands, scope, offset: offset)
        }
    }

    private mutating func parseDefaults(_ scope: inout Scope) throws -> Bool {
        guard case .keyword(let kind) = lexer.token, [.graph, .node, .edge].contains(kind) else { return false }
        try lexer.advance()
        guard lexer.token == .mark("[") else {
            throw lexer.unexpected("\"[\" after the keyword \(kind.rawValue.quoted)")
        }
        setDefaults(try parseAttributes(), of: kind, in: &scope)
        return true
    }

    private mutating func setDefaults(_ stated: DOTAttributes, of kind: DOTLexer.Keyword, in scope: inout Scope) {
        var attributes = stated
        if scope.subgraph == 0 {
            attributes.merge(kind == .node ? settings.node : kind == .edge ? settings.edge : settings.graph)
        }
        switch kind {
        case .node:
            scope.nodeDefaults.merge(attributes)
            contents[scope.subgraph].nodeDefaults.merge(attributes)
        case .edge:
            scope.edgeDefaults.merge(attributes)
            contents[scope.subgraph].edgeDefaults.merge(attributes)
        default: graph.subgraphs[scope.subgraph].attributes.merge(attributes)
        }
    }

    private mutating func takeEdgeOperator() throws -> Bool {
        guard case .edge(let isDirected) = lexer.token else { return false }
        guard isDirected == graph.isDirected else {
            throw lexer.unexpected(graph.isDirected ? "\"->\" in a digraph" : "\"--\" in an undirected graph")
        }
        try lexer.advance()
        return true
    }

    private mutating func parseOperand(
        startingWith name: DOTAttributes.Value?, _ scope: Scope, expected: String
    ) throws -> Operand {
        if let name { return .nodes(try parseNodeList(startingWith: name, scope)) }
        guard lexer.token == .mark("{") || lexer.token == .keyword(.subgraph) else { throw lexer.unexpected(expected) }
        let inner = try openSubgraph(in: scope)
        let firstMention = mentions.count
        try parseBody(inner)
        contents[inner.subgraph].unreadMentions.append(firstMention..<mentions.count)
        return .subgraph(inner.subgraph)
    }

    private mutating func openSubgraph(in scope: Scope) throws -> Scope {
        let offset = lexer.offset
        guard scope.depth < Limits.nesting else { throw source.error(Limits.nestingMessage("subgraphs"), at: offset) }
        let name = try take(.keyword(.subgraph)) ? optionalID()?.text : nil
        let key = name.map { SubgraphKey(parent: scope.subgraph, name: $0) }
        let index = key.flatMap { subgraphIndices[$0] } ?? graph.subgraphs.count
        if index == graph.subgraphs.count {
            guard index <= Limits.nodes else {
                throw source.error("the graph has more than the limit of 1,000,000 subgraphs", at: offset)
            }
            var attributes = graph.subgraphs[scope.subgraph].attributes
            for own in [DOTAttributes.Name.bb, .cluster, .bgcolor, .rankdir, .id] { attributes[own] = nil }
            graph.subgraphs.append(
                DOTGraph.Subgraph(name: name ?? "", parent: scope.subgraph, offset: offset, attributes: attributes))
            contents.append(Contents())
            if let key { subgraphIndices[key] = index }
        }
        var inner = Scope(
            subgraph: index, depth: scope.depth + 1, nodeDefaults: scope.nodeDefaults, edgeDefaults: scope.edgeDefaults)
        inner.nodeDefaults.merge(contents[index].nodeDefaults)
        inner.edgeDefaults.merge(contents[index].edgeDefaults)
        return inner
    }

    private mutating func parseNodeList(startingWith first: DOTAttributes.Value, _ scope: Scope) throws -> [End] {
        var ends: [End] = []
        var name = first
        while true {
            var end = End(node: try mention(name, scope))
            if try take(.mark(":")) { end.port = try id("a port") }
            if try take(.mark(":")) { end.port?.text += try ":" + id("a compass point").text }
            ends.append(end)
            guard try take(.mark(",")) else { return ends }
            name = try id("a node after the comma")
        }
    }

    private mutating func mention(_ name: DOTAttributes.Value, _ scope: Scope) throws -> Int {
        let index = nodeIndices[name.text] ?? graph.nodes.count
        if index == graph.nodes.count {
            guard index < Limits.nodes else { throw source.error(Limits.nodesMessage, at: name.offset) }
            nodeIndices[name.text] = index
            graph.nodes.append(DOTGraph.Node(name: name.text, offset: name.offset, attributes: scope.nodeDefaults))
        }
        if scope.subgraph != 0 {
            mentions.append(index)
            if graph.nodes[index].subgraphs.last != scope.subgraph {
                graph.nodes[index].subgraphs.append(scope.subgraph)
            }
        }
        return index
    }

    private mutating func finishStatement(_ operands: [Operand], _ scope: Scope, offset: Int) throws {
        let attributes = try parseAttributes()
        guard operands.count > 1 else {
            if case .nodes(let ends) = operands[0] {
                for end in ends { graph.nodes[end.node].attributes.merge(attributes) }
            }
            return
        }
        let groups = operands.map { ends(of: $0) }
        // Counted before any is made, since two short lists can ask for billions.
        requestedEdges += zip(groups, groups.dropFirst()).reduce(0) { $0 + $1.0.count * $1.1.count }
        guard requestedEdges <= Limits.edges else { throw source.error(Limits.edgesMessage, at: offset) }
        var all = scope.edgeDefaults
        all.merge(attributes)
        for (tails, heads) in zip(groups, groups.dropFirst()) where !heads.isEmpty {
            for tail in tails {
                for head in heads { addEdge(tail, head, stated: attributes, all: all, in: scope, offset: offset) }
            }
        }
    }

    private mutating func ends(of operand: Operand) -> [End] {
        switch operand {
        case .nodes(let ends): return ends
        case .subgraph(let index):
            for node in contents[index].unreadMentions.flatMap({ mentions[$0] })
            where contents[index].members.insert(node).inserted {
                contents[index].ends.append(End(node: node))
            }
            contents[index].unreadMentions = []
            return contents[index].ends
        }
    }

    private mutating func addEdge(
        _ tail: End, _ head: End, stated: DOTAttributes, all: DOTAttributes, in scope: Scope, offset: Int
    ) {
        if let name = graph.isStrict ? "" : stated.text(.key) {
            let isSwapped = !graph.isDirected && tail.node > head.node
            let key = EdgeKey(
                tail: isSwapped ? head.node : tail.node, head: isSwapped ? tail.node : head.node, key: name)
            if let twin = edgeIndices[key] { return graph.edges[twin].attributes.merge(stated) }
            edgeIndices[key] = graph.edges.count
        }
        var edge = DOTGraph.Edge(
            tail: tail.node, head: head.node, subgraph: scope.subgraph, offset: offset, attributes: all)
        if let port = tail.port { set("tailport", to: port, in: &edge.attributes) }
        if let port = head.port { set("headport", to: port, in: &edge.attributes) }
        graph.edges.append(edge)
    }

    private mutating func parseAttributes() throws -> DOTAttributes {
        var attributes = DOTAttributes()
        while try take(.mark("[")) {
            while try !take(.mark("]")) {
                let name = try id("an attribute or \"]\"")
                guard try take(.mark("=")) else { throw lexer.unexpected("\"=\" after \(name.text.quoted)") }
                try parseValue(of: name, into: &attributes)
                _ = try take(.mark(",")) || take(.mark(";"))
            }
        }
        return attributes
    }

    private mutating func parseValue(of name: DOTAttributes.Value, into attributes: inout DOTAttributes) throws {
        let value = try id("a value for \(name.text.quoted)")
        if !set(name.text, to: value, in: &attributes), settings.tellsOfIgnored,
            DOTAttributes.ignored.contains(name.text), !value.text.isEmpty
        {
            warnings.add("the attribute \(name.text.quoted) is ignored", at: name.offset)
        }
    }

    /// Returns whether FlowPress reads the attribute.
    @discardableResult
    private func set(_ spelling: String, to value: DOTAttributes.Value, in attributes: inout DOTAttributes) -> Bool {
        if settings.keepsAllAttributes { attributes.written[spelling] = value }
        guard let known = DOTAttributes.Name(spelling: spelling) else { return false }
        attributes[known] = value
        return true
    }

    private mutating func take(_ token: DOTLexer.Token) throws -> Bool {
        guard lexer.token == token else { return false }
        try lexer.advance()
        return true
    }

    private mutating func optionalID() throws -> DOTAttributes.Value? {
        guard case .id(let text, let isHTML) = lexer.token else { return nil }
        let value = DOTAttributes.Value(text: text, isHTML: isHTML, offset: lexer.offset)
        try lexer.advance()
        return value
    }

    private mutating func id(_ expected: @autoclosure () -> String) throws -> DOTAttributes.Value {
        guard let value = try optionalID() else { throw lexer.unexpected(expected()) }
        return value
    }
}
