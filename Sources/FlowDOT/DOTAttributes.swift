import FlowModel

/// The attributes of one element.
package struct DOTAttributes: Sendable {
    /// Those that FlowPress reads.
    enum Name: String {
        case label, xlabel, headlabel, taillabel, shape, style, color, fillcolor, bgcolor, pencolor, fontcolor, fontsize
        case fontname, penwidth, peripheries, width, height, fixedsize, pos, pin, bb, rankdir, rank, splines, cluster
        case dir, arrowhead, arrowtail, arrowsize, lhead, ltail, headport, tailport, minlen, weight, constraint, key
        case href, tooltip, charset, image, labelloc, labeljust, labelfontname, labelfontsize, labelfontcolor
        case sides, skew, distortion, orientation, regular, colorscheme, ordering, compound, layout
        case size, ratio, dpi, pad, margin, nodesep, ranksep, len, concentrate, samehead, sametail, group, clusterrank
        case id, `class`, target, gradientangle, lp, newrank, root, imagepath, layers, headclip, tailclip
        case headhref, headtooltip, headtarget, tailhref, tailtooltip, tailtarget, labelhref, labeltooltip, labeltarget

        init?(spelling: String) {
            switch spelling {
            case "URL", "url", "edgeURL", "edgehref": self = .href
            case "headURL": self = .headhref
            case "tailURL": self = .tailhref
            case "labelURL": self = .labelhref
            case "edgetooltip": self = .tooltip
            case "edgetarget": self = .target
            case "resolution": self = .dpi
            default: self.init(rawValue: spelling)
            }
        }
    }

    package struct Value: Sendable {
        package var text: String
        package var isHTML: Bool = false
        /// 0 for a value that is not from the file.
        var offset: Int

        package init(_ text: String) { self.init(text: text, offset: 0) }

        init(text: String, isHTML: Bool = false, offset: Int) {
            self.text = text
            self.isHTML = isHTML
            self.offset = offset
        }
    }

    /// Attributes that change Graphviz's PNG, SVG or PDF, and not ours. Any other is an application's own, only tunes
    /// Graphviz's algorithms, or asks for what FlowPress always does.
    static let ignored: Set<String> = [
        "_background", "decorate", "imagepos", "inputscale", "labelangle", "labeldistance",
        "labelfloat", "landscape", "layer", "layerselect", "outputorder", "packmode", "rotate",
        "rotation", "scale", "shapefile", "sortv", "stylesheet", "viewport",
    ]

    /// Few elements have more than a handful, so a list is quicker than a table.
    private var values: [(name: Name, value: Value)] = []
    /// All attributes as they were spelled, if the settings ask to keep them.
    package var written: [String: Value] = [:]

    package init() {}

    subscript(name: Name) -> Value? {
        get { values.first { $0.name == name }?.value }
        set {
            if let index = values.firstIndex(where: { $0.name == name }) { values.remove(at: index) }
            if let newValue { values.append((name, newValue)) }
        }
    }

    /// Sets an attribute by any of its spellings, and keeps it as it was written.
    package mutating func write(_ value: Value, for spelling: String) {
        written[spelling] = value
        if let known = Name(spelling: spelling) { self[known] = value }
    }

    mutating func merge(_ other: DOTAttributes) {
        guard !values.isEmpty || !written.isEmpty else { return self = other }
        if !other.values.isEmpty { values.reserveCapacity(values.count + other.values.count) }
        for (name, value) in other.values { self[name] = value }
        if !other.written.isEmpty { written.merge(other.written) { $1 } }
    }

    /// The text of an attribute. An empty one resets it, and counts as not set.
    func text(_ name: Name) -> String? { self[name]?.text.trimmed.nilIfEmpty }
    func word(_ name: Name) -> String? { text(name)?.lowercased() }

    func flag(_ name: Name) -> Bool? {
        word(name).map { $0 == "true" || $0 == "yes" || (Int($0) ?? 0) != 0 }
    }

    /// The words of `style`, such as `filled` and `setlinewidth(2)`.
    var styles: [String] { word(.style)?.split { $0 == "," || $0.isWhitespace }.map(String.init) ?? [] }

    package var isRounded: Bool { styles.contains("rounded") }
    package var isInvisible: Bool { styles.contains { $0.hasPrefix("invis") } }
}
