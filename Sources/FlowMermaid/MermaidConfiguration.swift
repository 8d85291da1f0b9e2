import FlowModel
import FlowReading

/// Mermaid's settings, from front matter and from `%%{init: …}%%`, by paths such as `flowchart.curve`.
struct MermaidConfiguration {
    private var settings: [(path: String, value: String, offset: Int)] = []
    /// The names that a parser has asked for.
    private var used: Set<String> = []

    /// Mermaid's text is 16 pixels high, and its widths are meant for that.
    private static let mermaidFontSize: Double = 16
    /// The width in ems at which `wrap` wraps, which is Mermaid's box for a participant.
    private static let wrappedMeasure: Double = 10
    private static let sections: Set<Substring> = [
        "flowchart", "sequence", "state", "class", "er", "gantt", "journey", "timeline", "pie", "gitGraph", "mindmap",
        "xyChart", "quadrantChart", "packet", "block", "architecture", "c4", "swimlane", "sankey", "requirement",
        "kanban",
    ]

    init(_ defaults: MermaidDefaults = MermaidDefaults()) {
        settings = defaults.settings.map { ($0.path, $0.value, 0) }
    }

    var hasSettings: Bool { !settings.isEmpty }

    /// A setting's value. It then counts as honoured, unless it cannot be read.
    mutating func use<Value>(_ name: String, for kind: MermaidKind, as read: (String) -> Value?) -> Value? {
        guard let value = value(name, for: kind).flatMap(read) else { return nil }
        used.insert(name)
        return value
    }

    static func length(_ text: String) -> Double? { cssLength(text).flatMap { (0...10_000).contains($0) ? $0 : nil } }

    func flag(_ name: String, for kind: MermaidKind) -> Bool? { value(name, for: kind).flatMap(Bool.init) }

    func edgeType(for kind: MermaidKind) -> EdgeType? {
        value("curve", for: kind).map(EdgeType.init(mermaidCurve:))
    }

    /// Whether it asks for line hops, which only square edges have.
    var hopsLines: Bool { settings.contains { $0.path.hasSuffix("lineHops") && $0.value != "false" } }

    var isHandDrawn: Bool { settings.last { $0.path == "look" }?.value == "handDrawn" }

    /// The settings that FlowPress has too. The others are named in a warning.
    func preferences(for kind: MermaidKind, warnings: inout WarningList) -> PicturePreferences {
        var preferences = PicturePreferences()
        preferences.look = .page
        preferences.measure = kind.measure
        if kind.hasRoles { preferences.colorsRoles = true }
        var ignored: [(path: String, offset: Int)] = []
        let lastTheme = settings.lastIndex { $0.path == "theme" }
        for (index, (path, value, offset)) in settings.enumerated() where path != "theme" || index == lastTheme {
            let steps = path.split(separator: ".")
            let isOwn = steps.first == kind.section[...]
            // The settings of other kinds of diagram would not change Mermaid's picture either.
            guard isOwn || !Self.sections.contains(steps.first ?? "") else { continue }
            let name = steps.dropFirst(isOwn ? 1 : 0).joined(separator: ".")
            // Nor do these colour a composite state, as they do a subgraph.
            guard kind != .state || !name.hasPrefix("themeVariables.tertiary") else { continue }
            guard !used.contains(name) else { continue }
            if !Self.take(name, value, into: &preferences), !ignored.contains(where: { $0.path == path }) {
                ignored.append((path, offset))
            }
        }
        if let first = ignored.first {
            let paths = ignored.map(\.path.quoted).joined(separator: ", ")
            warnings.add("of Mermaid's configuration, this is ignored: " + paths, at: first.offset)
        }
        return preferences
    }

    private func value(_ name: String, for kind: MermaidKind) -> String? {
        settings.last { $0.path == name || $0.path == "\(kind.section).\(name)" }?.value
    }

    /// Returns whether the setting is honoured, here or by a parser.
    private static func take(_ name: String, _ value: String, into preferences: inout PicturePreferences) -> Bool {
        let length = length(value)
        switch (name, value) {
        case ("theme", _) where value.split(separator: "-").contains("dark"): preferences.isDark = true
        case ("darkMode", "true"), ("themeVariables.darkMode", "true"): preferences.isDark = true
        case ("theme", "default"), ("theme", "base"), ("theme", "neutral"): break
        case ("theme", "neo"), ("theme", "redux"), ("theme", "redux-color"), ("look", "neo"): break
        case ("look", "classic"), ("layout", "dagre"), ("layout", "elk"): break
        case ("look", "handDrawn"): preferences.look = .sketch
        case ("elk.lineHops", _), ("lineHops", _): preferences.hopsLines = value == "false" ? nil : true
        case ("nodeSpacing", _) where length != nil: preferences.nodeSpacing = length
        case ("rankSpacing", _) where length != nil: preferences.layerSpacing = length
        case ("wrappingWidth", _) where length != nil: preferences.measure = length.map { $0 / mermaidFontSize }
        case ("wrap", _): preferences.measure = value == "true" ? wrappedMeasure : nil
        case ("curve", _), ("mirrorActors", _), ("showSequenceNumbers", _), ("hideEmptyMembersBox", _): break
        // These only tell a browser how to go about it.
        case ("htmlLabels", _), ("useMaxWidth", _), ("securityLevel", _), ("startOnLoad", _), ("logLevel", _): break
        case ("maxTextSize", _), ("maxEdges", _), ("deterministicIds", _), ("deterministicIDSeed", _): break
        default:
            guard name.hasPrefix("themeVariables."), let color = FlowColor(css: value),
                let part = part(ofVariable: name.dropFirst("themeVariables.".count))
            else { return false }
            var colors = preferences.colors ?? PicturePreferences.Colors()
            colors[keyPath: part] = color
            preferences.colors = colors
        }
        return true
    }

    private static func part(ofVariable name: Substring) -> WritableKeyPath<PicturePreferences.Colors, FlowColor?>? {
        switch name {
        case "background", "xyChart.backgroundColor": \.background
        case "primaryColor", "mainBkg", "actorBkg": \.nodeFill
        case "primaryBorderColor", "nodeBorder", "actorBorder": \.nodeBorder
        case "primaryTextColor", "nodeTextColor", "actorTextColor", "textColor": \.text
        case "clusterBkg", "tertiaryColor": \.groupFill
        case "clusterBorder", "tertiaryBorderColor": \.groupBorder
        case "lineColor", "defaultLinkColor", "signalColor": \.edge
        default: nil
        }
    }
}

/// The two ways of writing settings.
extension MermaidConfiguration {
    /// Reads YAML's nested keys between two lines of `---`, and returns the title.
    mutating func readFrontMatter(_ scanner: inout ByteScanner) throws -> String? {
        let start = scanner.offset
        var title = String?.none
        var keys = [(indent: Int, name: String)]()
        while true {
            scanner.skipLine()
            scanner.skip { $0 == "\n" || $0 == "\r" }
            let indent = scanner.skip { $0 == " " || $0 == "\t" }
            guard !scanner.isAtEnd else { throw scanner.source.error("this front matter is never closed", at: start) }
            if scanner.take("---") { return title }
            let offset = scanner.offset
            let name = scanner.read { $0.isLetter || $0.isDigit || $0 == "_" || $0 == "\"" || $0 == "'" }.filter {
                $0 != "\"" && $0 != "'"
            }
            guard !name.isEmpty, scanner.take(":"), keys.count < Limits.nesting else { continue }
            keys.removeAll { $0.indent >= indent }
            keys.append((indent, name))
            let path = keys.dropFirst().map(\.name)
            scanner.skipBlanks()
            if keys[0].name == "config", scanner.peek() == "{" {
                try readObject(&scanner, under: path)
            } else if let value = try scanner.takeYAMLScalar(under: indent).nilIfEmpty {
                if keys.map(\.name) == ["title"] { title = value }
                if keys[0].name == "config" { settings.append((path.joined(separator: "."), value, offset)) }
            }
        }
    }

    /// Reads `%%{init: {…}}%%` or `%%{wrap}%%`. Anything else is a comment, and false.
    mutating func readDirective(_ scanner: inout ByteScanner) throws -> Bool {
        var inside = scanner
        inside.offset += 3
        inside.skip { $0.isSpace || $0 == "\"" || $0 == "'" }
        let name = inside.read(while: \.isLetter)
        guard ["init", "initialize", "config", "wrap"].contains(name) else { return false }
        let start = scanner.offset
        guard scanner.skip(past: "}%%") else { throw scanner.source.error("this directive is never closed", at: start) }
        inside.skip { $0 != "{" && $0 != "}" }
        if name == "wrap" {
            settings.append((name, "true", start))
        } else if inside.peek() != "{" || (try? readObject(&inside, under: [])) == nil {
            settings.append((name, "", start))
        }
        return true
    }

    /// Reads JSON with any quotes or none. A list counts as one value.
    private mutating func readObject(_ scanner: inout ByteScanner, under outer: [String]) throws {
        var path = outer
        scanner.offset += 1
        while true {
            scanner.skip { $0.isSpace || $0 == "," }
            if scanner.take("}") {
                if path.count == outer.count { return }
                path.removeLast()
                continue
            }
            let offset = scanner.offset
            let name = try scanner.takeScalar { $0 == ":" || $0 == "}" }
            scanner.skip(while: \.isSpace)
            guard scanner.take(":"), path.count < Limits.nesting else {
                throw scanner.unexpected("\"key: value\" or \"}\"")
            }
            scanner.skip(while: \.isSpace)
            if scanner.take("{") {
                path.append(name)
                continue
            }
            let isList = scanner.take("[")
            var value = ""
            repeat {
                scanner.skip { $0.isSpace || (isList && $0 == ",") }
                value = try scanner.takeScalar { $0 == "," || $0 == (isList ? "]" : "}") }
                scanner.skip(while: \.isSpace)
            } while isList && !scanner.isAtEnd && !scanner.take("]")
            settings.append(((path + [name]).joined(separator: "."), value, offset))
        }
    }
}

extension EdgeType {
    init(mermaidCurve curve: String) {
        self =
            curve == "linear"
            ? .straight : curve.hasPrefix("step") ? .step : curve == "rounded" ? .smoothstep : .default
    }
}
