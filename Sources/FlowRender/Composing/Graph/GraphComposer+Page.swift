import FlowLayout
import FlowModel

/// Adjusts the measured sizes for the page look. It goes by the graph alone, so a stored layout gets the same sizes again.
extension GraphComposer {
    /// The room that each crow's foot on a table's top or bottom needs.
    private static let signWidth: Double = 22
    /// The narrowest that a title wraps to keep out of the way of edges, in ems.
    private static let narrowestTitle: Double = 9
    /// An ellipse's least width for its height. Round a short name it would else stand upright, like an egg.
    private static let roundestEllipse: Double = 1.35

    mutating func suitToPage() {
        let runsDown = self.runsDown
        var widths = graph.nodes.enumerated().map { place, item in
            looks[place].mayBeWidened && mayGrow(at: place) ? metrics.nodes[item.index].size.width : nil
        }
        for (place, item) in graph.nodes.enumerated() where looks[place].exactShape == .ellipse && mayGrow(at: place) {
            guard looks[place].style?.minWidth == nil, looks[place].style?.minHeight == nil else { continue }
            widen(nodeAt: place, to: (Self.roundestEllipse * metrics.nodes[item.index].size.height).rounded())
        }
        if runsDown { makeRoomForSigns(in: &widths) }
        for case (let place, let width?) in SiblingWidths(of: graph, widths: widths).widths.enumerated() {
            widen(nodeAt: place, to: width)
        }
        if runsDown { wrapTitlesOfEnteredGroups() }
    }

    /// A node that keeps its place could grow into its neighbours.
    private func mayGrow(at place: Int) -> Bool {
        !graph.nodes[place].isGroup && !isSizeStated(at: place)
            && (getsLaidOut || document.nodes[graph.nodes[place].index].computed?.width != nil)
    }

    private var runsDown: Bool {
        guard getsLaidOut else {
            return graph.nodes.first.flatMap { document.nodes[$0.index].computed?.targetPosition } == .top
        }
        return chosenLayout.method == .layered && options.layout.direction ?? document.direction ?? .down == .down
    }

    private func makeRoomForSigns(in widths: inout [Double?]) {
        var leaving = widths.map { _ in 0.0 }
        var arriving = leaving
        for link in graph.edges where link.source != link.target {
            let edge = document.edges[link.index]
            if edge.markerStart?.head?.isSign == true { leaving[link.source] += Self.signWidth }
            if edge.markerEnd?.head?.isSign == true { arriving[link.target] += Self.signWidth }
        }
        for place in widths.indices { widths[place] = widths[place].map { max($0, leaving[place], arriving[place]) } }
    }

    private mutating func widen(nodeAt place: Int, to width: Double) {
        let index = graph.nodes[place].index
        guard width > metrics.nodes[index].size.width else { return }
        metrics.nodes[index].size.width = width
        guard tables[place] != nil else { return }
        let frame = FlowRect(origin: .zero, size: metrics.nodes[index].size)
        tables[place] = labels.place(looks[place], in: frame, isSizeStated: false)
        metrics.nodes[index].ports = tables[place]?.ports ?? []
    }

    /// Edges come down to the right of a title, so a long one would push its group's members aside.
    ///
    /// It wraps at about the room that is left of the first edge anyway.
    private mutating func wrapTitlesOfEnteredGroups() {
        guard graph.nodes.contains(where: \.isGroup) else { return }
        let graph = graph
        func groups(round node: Int) -> some Sequence<Int> {
            sequence(first: node) { graph.nodes[$0].parent }.dropFirst()
        }
        var entries = graph.nodes.map { _ in 0.0 }
        var members = graph.nodes.map { _ in (count: 0.0, width: 0.0) }
        for link in graph.edges where graph.nodes[link.source].parent != graph.nodes[link.target].parent {
            let shared = Set(groups(round: link.source))
            for group in groups(round: link.target) where !shared.contains(group) { entries[group] += 1 }
        }
        for (place, item) in graph.nodes.enumerated() where !item.isGroup {
            for group in groups(round: place) {
                members[group] = (members[group].count + 1, members[group].width + metrics.nodes[item.index].size.width)
            }
        }
        for (place, item) in graph.nodes.enumerated() where entries[place] > 0 && members[place].count > 0 {
            let (count, width) = members[place]
            let room = (count / entries[place]).squareRoot() * width / count / 2
            let measure = max(Self.narrowestTitle, room / options.theme.fontSize)
            guard looks[place].direction ?? .down == .down else { continue }
            titleMeasures[place] = measure
            metrics.nodes[item.index].titleSize = labels.titleSize(of: looks[place], wrappingAt: measure)
        }
    }
}
