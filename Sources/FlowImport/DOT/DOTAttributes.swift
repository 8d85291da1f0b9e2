import FlowModel

/// The attributes of one element, of those that FlowPress reads.
struct DOTAttributes {
    enum Name: String {
        case label, xlabel, headlabel, taillabel, shape, style, color, fillcolor, bgcolor, pencolor, fontcolor, fontsize
        case fontname, penwidth, peripheries, width, height, fixedsize, pos, pin, bb, rankdir, rank, splines, cluster
        case dir, arrowhead, arrowtail, arrowsize, lhead, ltail, headport, tailport, minlen, weight, constraint, key
        case href, tooltip, charset, image, labelloc, labeljust, labelfontname, labelfontsize, labelfontcolor
        case sides, skew, distortion, orientation, regular, colorscheme, ordering, compound, layout

        init?(spelling: String) {
            switch spelling {
            case "URL", "url", "edgeURL", "edgehref": self = .href
            case "edgetooltip": self = .tooltip
            default: self.init(rawValue: spelling)
            }
        }
    }

    struct Value {
        var text: String
        var isHTML: Bool = false
        var offset: Int
    }

    /// Attributes that change Graphviz's picture and not ours. Any other is an application's own, or has no effect.
    static let ignored: Set<String> = [
        "center", "concentrate", "decorate", "gradientangle", "group", "headclip", "labelangle",
        "labeldistance", "landscape", "layer", "layers", "len", "margin", "nodesep", "pad",
        "page",
        "ranksep", "ratio", "rotate", "samehead", "sametail", "shapefile", "size", "tailclip",
    ]

    /// Few elements have more than a handful, so a list is quicker than a table.
    private var values: [(name: Name, value: Value)] = []

    subscript(name: Name) -> Value? {
        get { values.first { $0.name == name }?.value }
        set {
            if let index = values.firstIndex(where: { $0.name == name }) { values.remove(at: index) }
            if let newValue { values.append((name, newValue)) }
        }
    }

    mutating func merge(_ other: DOTAttributes) {
        guard !values.isEmpty else { return self = other }
        if !other.values.isEmpty { values.reserveCapacity(values.count + other.values.count) }
        for (name, value) in other.values { self[name] = value }
    }

    /// The text of an attribute. An empty one resets it, and counts as not set.
    func text(_ name: Name) -> String? { self[name]?.text.trimmed.nilIfEmpty }
    func word(_ name: Name) -> String? { text(name)?.lowercased() }

    func flag(_ name: Name) -> Bool? {
        word(name).map { $0 == "true" || $0 == "yes" || (Int($0) ?? 0) != 0 }
    }

    /// The words of `style`, such as `filled` and `setlinewidth(2)`.
    var styles: [String] { word(.style)?.split { $0 == "," || $0.isWhitespace }.map(String.init) ?? [] }
}
