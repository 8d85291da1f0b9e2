import FlowModel
import FlowRender

/// The later of two drawings with its changes highlighted, and the rest faded.
struct ChangeHighlights {
    static let added: FlowColor = FlowColor(hex: 0x16A34A)
    static let removed: FlowColor = FlowColor(hex: 0xDC2626)
    static let moved: FlowColor = FlowColor(hex: 0x2563EB)
    static let edited: FlowColor = FlowColor(hex: 0xEA7A0C)

    private(set) var sketch: Sketch
    /// Holds every highlight.
    private(set) var bounds: FlowRect?
    private let shift: XYPosition

    init(_ comparison: GeometryComparison) {
        var kinds: [Diagnostic.Subject: Set<FlowChange.Kind>] = [:]
        for change in comparison.changes {
            // A removed edge's id may be another edge's now.
            if case .edge? = change.subject, change.kind == .removed { continue }
            if let subject = change.subject { kinds[subject, default: []].insert(change.kind) }
        }
        for id in comparison.followers { kinds[.edge(id), default: []].insert(.rerouted) }
        shift = comparison.shift
        let hasHighlights = comparison.changes.contains { $0.subject != nil }
        sketch = Sketch(comparison.new) { hasHighlights && kinds[$0] == nil }

        let displaced: Set<FlowChange.Kind> = [.moved, .resized, .rerouted, .reconnected]
        let oldGroups = Set(comparison.old.nodes.compactMap(\.parentId))
        for box in comparison.old.nodes {
            guard let kinds = kinds[.node(box.id)] else { continue }
            if kinds.contains(.removed) { addGhost(box, color: Self.removed, showsLabel: !oldGroups.contains(box.id)) }
            if !kinds.isDisjoint(with: displaced) { addGhost(box, color: Self.moved, showsLabel: false) }
        }
        for line in comparison.edges.removed { addTrace(line, color: Self.removed, isGhost: true, showsLabel: true) }
        for (old, new) in comparison.edges.pairs where kinds[.edge(new.id)]?.isDisjoint(with: displaced) == false {
            addTrace(old, color: Self.moved, isGhost: true, showsLabel: false)
        }
        func color(_ kinds: Set<FlowChange.Kind>) -> FlowColor {
            kinds.contains(.added)
                ? Self.added : kinds.isSubset(of: [.moved, .resized, .rerouted]) ? Self.moved : Self.edited
        }
        addBoxes(round: comparison.old.marks, isGhost: true) {
            kinds[.node($0)]?.contains(.removed) == true ? Self.removed : nil
        }
        addBoxes(round: comparison.new.marks, isGhost: false) { kinds[.node($0)].map(color) }
        let newGroups = Set(comparison.new.nodes.compactMap(\.parentId))
        for box in comparison.new.nodes {
            // A tint on a group would seem to mark its children.
            if let kinds = kinds[.node(box.id)] {
                addOutline(box, color: color(kinds), isTinted: !newGroups.contains(box.id))
            }
        }
        for line in comparison.new.edges {
            if let kinds = kinds[.edge(line.id)] {
                addTrace(line, color: color(kinds), isGhost: false, showsLabel: true)
            }
        }
    }

    /// A box round each changed item of a chart, and a dashed one where a removed item was.
    private mutating func addBoxes(round marks: [Geometry.Mark], isGhost: Bool, color: (String) -> FlowColor?) {
        let named = Set(marks.filter { $0.identity.name != nil }.map(\.identity.id))
        for mark in marks where mark.identity.name != nil || !named.contains(mark.identity.id) {
            guard let color = color(mark.identity.id) else { continue }
            let style = NodeStyle(
                backgroundColor: color.withOpacity(0.1), borderColor: color, borderWidth: 2,
                borderDash: isGhost ? [4, 3] : nil)
            sketch.add(
                NodeAppearance(label: "", style: style), in: mark.frame.expanded(by: 4), zIndex: Sketch.highlightLayer)
            include(mark.frame)
        }
    }

    private mutating func addOutline(_ box: Geometry.Box, color: FlowColor, isTinted: Bool) {
        var look = box.appearance
        look.style = NodeStyle(
            backgroundColor: color.withOpacity(isTinted ? 0.1 : 0), borderColor: color, borderWidth: 2,
            borderRadius: look.style?.borderRadius)
        look.clearText()
        sketch.add(look, in: box.frame, zIndex: Sketch.highlightLayer)
        include(box.frame)
    }

    /// Where a node was. The common shift is added, so that a ghost shows only the node's own motion.
    private mutating func addGhost(_ box: Geometry.Box, color: FlowColor, showsLabel: Bool) {
        var look = box.appearance
        look.style = look.style?.overridden(
            by: NodeStyle(
                backgroundColor: color.withOpacity(showsLabel ? 0.08 : 0),
                borderColor: color.withOpacity(showsLabel ? 1 : 0.6),
                borderWidth: showsLabel ? 1.5 : 1, textColor: color, borderDash: [4, 3]))
        if !showsLabel { look.clearText() }
        sketch.add(look, in: box.frame.offset(by: shift), zIndex: Sketch.highlightLayer - 1)
        include(box.frame.offset(by: shift))
    }

    private mutating func addTrace(_ line: Geometry.Line, color: FlowColor, isGhost: Bool, showsLabel: Bool) {
        var style = line.style
        style.strokeColor = color.withOpacity(showsLabel ? 1 : 0.6)
        style.labelColor = color
        style.strokeWidth = isGhost ? (showsLabel ? 1.5 : 1) : max(2, style.strokeWidth ?? 0)
        if isGhost { style.dash = [4, 3] }
        let offset = isGhost ? shift : .zero
        sketch.add(
            line, offset: offset, style: style, showsLabel: showsLabel,
            zIndex: Sketch.highlightLayer - (isGhost ? 1 : 0))
        include(line.path.bounds.offset(by: offset))
    }

    private mutating func include(_ area: FlowRect) { bounds = bounds?.union(area) ?? area }
}

extension NodeAppearance {
    fileprivate mutating func clearText() { (label, content, outsideLabel) = ("", nil, nil) }
}

extension FlowColor {
    fileprivate func withOpacity(_ opacity: Double) -> FlowColor {
        FlowColor(red: red, green: green, blue: blue, opacity: opacity)
    }
}
