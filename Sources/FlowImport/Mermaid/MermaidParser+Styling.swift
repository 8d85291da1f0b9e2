import FlowModel

/// What a `class`, `style` or `click` statement does to a vertex.
enum MermaidChange {
    case addClass(String)
    case style(NodeStyle)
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
        let name = readID()
        guard !name.isEmpty else { throw scanner.unexpected("a class's name") }
        deferred += ids.map { ($0, .addClass(name)) }
    }

    mutating func parseStyle() throws {
        let ids = try parseNames("a node's id")
        let style = parseNodeStyle()
        deferred += ids.map { ($0, .style(style)) }
    }

    mutating func parseLinkStyle() throws {
        let start = scanner.offset
        let names = try parseNames("a link's number or \"default\"")
        if scanner.take("interpolate") {
            scanner.skipBlanks()
            let curve = readID()
            if names == ["default"] {
                chart.edgeType = curve == "linear" ? .straight : curve.hasPrefix("step") ? .step : .default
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
        let id = readID()
        guard !id.isEmpty else { throw scanner.unexpected("a node's id") }
        scanner.skipBlanks()
        let isLink = scanner.take("href") || scanner.peek() == "\""
        var strings: [String] = []
        while !scanner.isAtLineEnd, scanner.peek() != ";" {
            if scanner.take("\"") {
                strings.append(scanner.read { $0 != "\"" && $0 != "\n" })
                guard scanner.take("\"") else { throw scanner.unexpected("a closing quote") }
            } else if scanner.take("(") {
                scanner.skip { $0 != ")" && $0 != "\n" }
            } else {
                scanner.offset += 1
            }
        }
        deferred.append(
            (id, .link(href: isLink ? strings.first : nil, tooltip: strings.dropFirst(isLink ? 1 : 0).first)))
    }

    /// Reads `e1@{ animate: true }` if `e1` is a link's id; otherwise stays put.
    mutating func parseEdgeProperties() throws -> Bool {
        let start = scanner.offset
        guard !edgeIndices.isEmpty, let index = edgeIndices[readID()], scanner.take("@{") else {
            scanner.offset = start
            return false
        }
        for (key, value) in try scanner.takeProperties() {
            if key == "animate" || key == "animation" {
                chart.edges[index].isAnimated = value != "false"
            } else {
                warnings.add("of a link's properties only \"animate\" and \"animation\" are used", at: start)
            }
        }
        return true
    }

    mutating func applyDeferredChanges() {
        for (id, change) in deferred {
            guard let index = vertexIndices[id] else {
                if let edge = edgeIndices[id] {
                    warnings.add("classes of links are ignored", at: chart.edges[edge].offset)
                }
                continue
            }
            switch change {
            case .addClass(let name): chart.vertices[index].classes.append(name)
            case .style(let style):
                chart.vertices[index].style = chart.vertices[index].style?.overridden(by: style) ?? style
            case .link(let href, let tooltip):
                (chart.vertices[index].href, chart.vertices[index].tooltip) = (href, tooltip)
            }
        }
    }

    private mutating func parseNames(_ expected: String) throws -> [String] {
        var names: [String] = []
        repeat {
            scanner.skipBlanks()
            guard let name = readID().nilIfEmpty else { throw scanner.unexpected(expected) }
            names.append(name)
            scanner.skipBlanks()
        } while scanner.take(",")
        return names
    }

    private mutating func parseNodeStyle() -> NodeStyle {
        var style = NodeStyle()
        _ = parseDeclarations { style.apply($0) }
        return style
    }

    /// Reads the CSS that ends a statement, and returns the declarations that `apply` knows.
    private mutating func parseDeclarations(apply: (CSSDeclaration) -> Bool) -> [CSSDeclaration] {
        let start = scanner.offset
        let text = scanner.read { $0 != ";" && $0 != "\n" && $0 != "\r" }
        return CSSDeclaration.list(text, separators: ",").filter { css in
            if apply(css) { return true }
            warnings.add("the style property \(css.spelling.quoted) is ignored", at: start, kind: "style property")
            return false
        }
    }
}
