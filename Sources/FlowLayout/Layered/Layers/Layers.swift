/// A layer for each node, and a run of layers for each group.
///
/// Edges are short, and run forward unless they close a loop. A group holds its members' layers, and one that an edge
/// ends on lies wholly before or after the edge's other end.
struct Layers {
    /// Chooses among the layerings whose edges are about as short.
    struct Variation {
        /// Any number but 0 blurs the edges' weights in a way of its own.
        var shuffle: Int = 0
        /// Whether groups that edges join lie one after the other where they can, instead of side by side.
        var stacksGroups: Bool = false
    }

    /// The first and last layer of each node; they are equal for a leaf.
    let tops: [Int]
    let bottoms: [Int]
}

extension Layers {
    init(_ problem: Problem, setting: LayeredSetting, variation: Variation = Variation()) {
        let plain = Layering(problem, setting: setting).layers(variation)
        let hasRings = !setting.options.isStable && problem.nodes.contains(where: \.isGroup)
        let stretching = hasRings ? plain.stretchingEdges(in: problem) : []
        guard !stretching.isEmpty else {
            self = plain
            return
        }
        let turned = Layering(problem, setting: setting).layers(variation, turning: stretching)
        self =
            turned.emptyLayers(in: problem).reduce(0, +) < plain.emptyLayers(in: problem).reduce(0, +) ? turned : plain
    }
}
