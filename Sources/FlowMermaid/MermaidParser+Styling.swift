import FlowModel
import FlowReading

/// What a `class`, `style` or `click` statement does to a vertex.
enum MermaidChange {
    case addClass(String)
    case style(NodeStyle, offset: Int)
    case link(href: String?, tooltip: String?)
}

extension MermaidParser {
    mutating func parseClassDefinition() throws {
        let names = try parseNames("a class's name")
        let style = parseNodeStyle()
        for name in names { chart.classes[name] = chart.classes[name]?.overridden(by: style) ?? style }
    }

    mutating func parseClassAssignment() throws {
        let ids = try parseNames("a node's id")
        for name in try parseNames("a class's name") { deferred += ids.map { ($0, .addClass(name)) } }
    }

    mutating func parseStyle() throws {
        let start = scanner.offset
        let names = try parseNames("a node's id")
        // One id may hold commas.
        let whole = names.joined(separator: ",")
        let ids = vertexIndices[whole] == nil ? names : [whole]
        let style = parseNodeStyle()
        deferred += ids.map { ($0, .style(style, offset: start)) }
    }

    mutating func parseLinkStyle() throws {
        let start = scanner.offset
        let names = try parseNames("a link's number or \"default\"")
        if scanner.take("interpolate") {
            scanner.skipBlanks()
            let curve = readID()
            if names == ["default"] {
                chart.edgeType = EdgeType(mermaidCurve: curve)
            } else {
                warnings.add("the curve of a single link is ignored", at: start)
            }
        }
        // A later declaration replaces an earlier one, so a few say all there is to say.
        var probe = EdgeStyle()
        let declarations = parseDeclarations { probe.applyMermaid($0) }.suffix(16)
        for name in names {
            if name == "default" {
                chart.defaultLinkStyle += declarations
            } else if let index = Int(name), chart.edges.indices.contains(index) {
                var style = chart.edges[index].style ?? EdgeStyle()
                for css in declarations { style.applyMermaid(css) }
                chart.edges[index].style = style
            } else {
                warnings.add(
                    "linkStyle names the link \(name.quoted), which does not exist", at: start, kind: "linkStyle")
            }
        }
    }

    /// Reads `click id href "address" "tooltip"`, or `click id callback "tooltip"`, whose script we cannot run.
    mutating func parseClick() throws {
        let ids = try parseNames("a node's id")
        let isLink = scanner.take("href") || scanner.peek() == "\""
        var strings: [String] = []
        while !scanner.isAtLineEnd, scanner.peek() != ";" {
            if scanner.take("\"") {
                strings.append(scanner.read { $0 != "\"" })
                guard scanner.take("\"") else { throw scanner.unexpected("a closing quote") }
            } else if scanner.take("(") {
                scanner.skip { $0 != ")" && $0 != "\n" }
            } else {
                scanner.offset += 1
            }
        }
        deferred += ids.map {
            ($0, .link(href: isLink ? strings.first : nil, tooltip: strings.dropFirst(isLink ? 1 : 0).first))
        }
    }

    /// Reads `e1@{ animate: true }` if `e1` is a link's id; otherwise stays put.
    mutating func parseEdgeProperties() throws -> Bool {
        let start = scanner.offset
        guard !chart.edges.isEmpty, case let id = readID(), scanner.take("@{"),
            let index = edgeIndices[id] ?? edge(withAutomaticID: id)
        else {
            scanner.offset = start
            return false
        }
        for (key, value) in try scanner.takeProperties() {
            if key == "animate" || key == "animation" {
                chart.edges[index].isAnimated = value != "false"
            } else if key == "curve" {
                chart.edges[index].type = EdgeType(mermaidCurve: value)
            } else {
                warnings.add("of a link's properties only \"animate\", \"animation\" and \"curve\" are used", at: start)
            }
        }
        return true
    }

    /// Mermaid calls the first link from A to B `L_A_B_0`, and later ones `L_A_B_2`, `L_A_B_3` and so on.
    private func edge(withAutomaticID id: String) -> Int? {
        guard id.hasPrefix("L_"), vertexIndices[id] == nil, let mark = id.lastIndex(of: "_"),
            let number = Int(id[mark...].dropFirst())
        else { return nil }
        return chart.edges.indices.lazy.filter { [chart] in
            "L_\(chart.vertices[chart.edges[$0].source].id)_\(chart.vertices[chart.edges[$0].target].id)" == id[..<mark]
        }
        .dropFirst(max(number, 1) - 1).first
    }

    mutating func applyDeferredChanges() throws {
        for (id, change) in deferred {
            // In a flowchart, styling a node is enough to make it.
            if case .style(_, let offset) = change, header.kind == .flowchart, edgeIndices[id] == nil {
                _ = try vertex(id, at: offset)
            }
            guard let index = vertexIndices[id] else {
                if let edge = edgeIndices[id] {
                    warnings.add("classes of links are ignored", at: chart.edges[edge].offset)
                }
                continue
            }
            switch change {
            case .addClass(let name): chart.vertices[index].classes.append(name)
            case .style(let style, _):
                chart.vertices[index].style = chart.vertices[index].style?.overridden(by: style) ?? style
            case .link(let href, let tooltip):
                chart.vertices[index].href = href
                chart.vertices[index].tooltip = tooltip
            }
        }
    }

    mutating func parseNames(_ expected: String) throws -> [String] {
        var names: [String] = []
        repeat {
            scanner.skipBlanks()
            guard let name = readID().nilIfEmpty else { throw scanner.unexpected(expected) }
            names.append(name)
            scanner.skipBlanks()
        } while scanner.take(",")
        return names
    }

    mutating func parseNodeStyle() -> NodeStyle {
        var style = NodeStyle()
        _ = parseDeclarations { style.apply($0) }
        return style
    }

    /// A semicolon ends a statement, unless more CSS follows it.
    private mutating func takeSemicolonBeforeDeclaration() -> Bool {
        var ahead = scanner
        guard ahead.take(";") else { return false }
        ahead.skipBlanks()
        guard ahead.skip(while: { $0.isLetter || $0 == "-" }) > 0, ahead.peek() == ":", ahead.peek(1) != ":" else {
            return false
        }
        scanner.offset += 1
        return true
    }

    /// Reads the CSS that ends a statement, and returns the declarations that `apply` knows.
    private mutating func parseDeclarations(apply: (CSSDeclaration) -> Bool) -> [CSSDeclaration] {
        let start = scanner.offset
        repeat {
            scanner.skip { $0 != ";" && $0 != "\n" && $0 != "\r" }
        } while takeSemicolonBeforeDeclaration()
        return CSSDeclaration.list(scanner.text(from: start), separators: ",;").filter { css in
            guard apply(css) else {
                warnings.add("the style property \(css.spelling.quoted) is ignored", at: start, kind: "style property")
                return false
            }
            if let fault = css.fault {
                let message = "\(css.value.quoted) for \(css.spelling.quoted) is ignored: \(fault)"
                warnings.add(message, at: start, kind: "style value")
            }
            return true
        }
    }
}
