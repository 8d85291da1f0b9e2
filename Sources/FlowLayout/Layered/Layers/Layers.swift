/// A layer for each node, and a run of layers for each group.
///
/// Edges are short, and run forward unless they close a loop. A group holds its members' layers, and one that an edge
/// ends on lies wholly before or after the edge's other end.
struct Layers: Equatable {
    /// Chooses among the layerings whose edges are short.
    struct Variation {
        /// How groups that edges join lie to each other.
        enum Grouping {
            /// As the edges have it.
            case free
            /// One after the other where they can, which is narrow.
            case stacked
            /// Side by side where they form a loop that would stretch one of them, which is low.
            case abreast
        }

        /// Any number but 0 blurs the edges' weights in a way of its own.
        var shuffle: Int = 0
        var grouping: Grouping = .free
        /// Whether a shuffle may also give longer edges, since a node in another layer may cross far fewer.
        var isBold: Bool = false

        /// How many in a hundred edges a bold shuffle stretches.
        private static let stretched: Int = 10

        func wish(for edge: Problem.Connector, usualWeight: Int, using random: inout SeededGenerator) -> EdgeWish {
            var weight = usualWeight
            var extraLayers = 0
            if shuffle != 0, isBold {
                // From an eighth to four times the usual.
                weight = (usualWeight / 8) << random.below(6)
                if edge.constraint.isOrdinary, random.below(100) < Self.stretched { extraLayers = 1 + random.below(2) }
            } else if shuffle != 0 {
                weight += random.below(usualWeight / 2 + 1) - usualWeight / 4
            }
            return EdgeWish(weight: Int(edge.layoutWeight * Double(weight)), extraLayers: extraLayers)
        }
    }

    /// How much an edge wants to be short, and by how many layers it must be longer than it need be.
    struct EdgeWish {
        var weight: Int
        var extraLayers: Int
    }

    /// The first and last layer of each node; they are equal for a leaf.
    let tops: [Int]
    let bottoms: [Int]
}

extension Layers {
    init(_ problem: Problem, setting: LayeredSetting, variation: Variation = Variation()) {
        let layering = Layering(problem, setting: setting, variation: variation)
        let mayTurnEdges = problem.hasGroups && !setting.options.isStable
        self = mayTurnEdges ? GroupLoops(layering).layers() : layering.layers()
    }
}
