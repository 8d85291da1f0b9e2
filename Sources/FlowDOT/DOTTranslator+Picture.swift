import FlowModel

/// The attributes of the graph as a whole.
extension DOTTranslator {
    /// Graphviz's own `pad`, in points.
    private static let usualPad: Double = 4
    /// Nearly as tight as Graphviz's 18 points, since a large graph's text shrinks with its width.
    private static let usualNodeSpacing: Double = 24
    /// Graphviz's own, which the sizes that a file states were chosen beside.
    static let usualFontSize: Double = 14
    /// Graphviz lets layers come closer, but then an edge is nothing but its head.
    private static let layerSpacings: ClosedRange<Double> = 16...100_000

    mutating func readGraphAttributes() throws {
        diagram.document.direction = root.text(.rankdir).flatMap(FlowDirection.init(name:))
        if diagram.document.direction == nil { warnOfValue(.rankdir, in: root, "is not TB, LR, BT or RL") }
        diagram.document.picture.heading = try heading()
        if root.word(.orientation)?.first == "l" { noteIgnored(.orientation, in: root, "is ignored") }
        warnOfValue(.layers, in: root, "is ignored, so all layers are drawn at once")

        var preferences = PicturePreferences()
        preferences.look = .page
        preferences.fontSize = Self.usualFontSize
        try readEngine(into: &preferences)
        try readSpacing(into: &preferences)
        try readSize(into: &preferences)
        readBackground(into: &preferences)
        let names = DOTNames(graph: graph.subgraphs[0].name)
        preferences.elementID = address(.id, in: root, names: names)
        preferences.className = root.text(.class)
        preferences.href = address(.href, in: root, names: names)
        preferences.target = preferences.href == nil ? nil : address(.target, in: root, names: names)
        diagram.document.picture.preferences = preferences
    }

    mutating func edgeType() -> EdgeType {
        switch root.word(.splines) {
        case "ortho": return .step
        case "line", "false", "no", "polyline": return .straight
        case "true", "yes", "spline", "curved", "compound", nil: return .default
        default:
            noteIgnored(.splines, in: root, "is ignored")
            return .default
        }
    }

    /// The graph's own label, which stands below it unless it says otherwise.
    private mutating func heading() throws -> FlowHeading? {
        guard let content = try label(.label, in: root, names: DOTNames(graph: graph.subgraphs[0].name)) else {
            return nil
        }
        return FlowHeading(
            styled(
                content, font: font(.fontname, in: root), size: try number(.fontsize, in: root),
                color: color(.fontcolor, in: root)),
            isBelow: root.word(.labelloc)?.first != "t", alignment: root.justification ?? .center)
    }

    private mutating func readEngine(into preferences: inout PicturePreferences) throws {
        if let name = root.word(.layout), DOTEngine(rawValue: name) == nil {
            warnOfValue(.layout, in: root, "is no engine of Graphviz's, so \(engine.rawValue) stands in")
        }
        preferences.algorithm = engine.algorithm
        preferences.root = root.text(.root) ?? graph.nodes.first { $0.attributes.flag(.root) == true }?.name
        if let name = preferences.root, !graph.nodes.contains(where: { $0.name == name }) {
            if engine == .twopi { warnOfValue(.root, in: root, "names no node, so the graph's centre stands in") }
            preferences.root = nil
        }
        if !engine.hasCounterpart, let nearest = engine.algorithm {
            warn("FlowPress has no \(engine.rawValue), and uses its \(nearest.rawValue) layout", .layout, in: root)
        }
    }

    private mutating func readSpacing(into preferences: inout PicturePreferences) throws {
        preferences.nodeSpacing = try lengths(.nodesep, in: root).map {
            ($0.width * Self.pointsPerInch).clamped(1, 100_000)
        }
        if engine == .dot { preferences.nodeSpacing = preferences.nodeSpacing ?? Self.usualNodeSpacing }
        let layerSpacing = root.word(.ranksep) == "equally" ? nil : try lengths(.ranksep, in: root)
        preferences.layerSpacing = layerSpacing.map {
            ($0.width * Self.pointsPerInch).clamped(Self.layerSpacings.lowerBound, Self.layerSpacings.upperBound)
        }
        let pad = try lengths(.pad, in: root)
        let margin = try lengths(.margin, in: root)
        guard pad != nil || margin != nil else { return }
        func side(_ side: (FlowSize) -> Double) -> Double {
            (pad.map { side($0) * Self.pointsPerInch } ?? Self.usualPad) + side(margin ?? .zero) * Self.pointsPerInch
        }
        preferences.padding = FlowSize(width: side(\.width), height: side(\.height))
    }

    private mutating func readSize(into preferences: inout PicturePreferences) throws {
        preferences.resolution = try number(.dpi, in: root).flatMap { $0 > 0 ? $0 : nil }
        let size = try lengths(.size, in: root).flatMap { $0.width > 0 && $0.height > 0 ? $0 : nil }
        preferences.largestSize = size
        if size != nil, root.text(.size)?.last == "!" { preferences.growsToSize = true }
        switch (root.word(.ratio), size) {
        case (nil, _), ("auto", _), ("fill", nil), ("expand", nil), ("compress", nil): return
        case ("fill", let size?): (preferences.aspectRatio, preferences.fitting) = (size.height / size.width, .expand)
        case ("expand", _): preferences.fitting = .expand
        case ("compress", _): preferences.fitting = .compress
        default: preferences.aspectRatio = try number(.ratio, in: root).flatMap { $0 > 0 ? $0 : nil }
        }
        if engine != .dot { noteIgnored(.ratio, in: root, "is ignored by \(engine.rawValue)") }
    }

    private mutating func readBackground(into preferences: inout PicturePreferences) {
        // White only repeats Graphviz's own page, and would rule out the dark theme.
        guard let page = color(.bgcolor, in: root), page != .white else { return }
        if root.text(.bgcolor)?.contains(":") == true {
            noteIgnored(.bgcolor, in: root, "is drawn in its first colour")
        }
        guard page.opacity == 0 else { return diagram.document.picture.background = page }
        // A theme that the user names still brings its own page.
        preferences.colors = PicturePreferences.Colors()
        preferences.colors?.background = page
    }
}

extension DOTAttributes {
    var justification: LabelAlignment? {
        word(.labeljust)?.first.flatMap { ["l": .left, "c": .center, "r": .right][$0] }
    }
}
