import FlowModel
import Testing

@testable import FlowLayout

/// The layered pipeline up to each of its stages, for a graph that runs down.
struct Stages {
    let graph: LayoutGraph
    let problem: Problem
    let setting = LayeredSetting(options: LayoutOptions(), direction: .down)

    init(_ graph: LayoutGraph) throws {
        self.graph = graph
        let visible = try VisibleGraph(graph.flowDocument)
        problem = Problem(
            nodes: visible.nodes.map {
                Problem.Box(size: graph.nodes[$0.index].metrics.size, parent: $0.parent, isGroup: $0.isGroup)
            },
            edges: visible.edges.map {
                Problem.Connector(
                    source: .init(node: $0.source), target: .init(node: $0.target),
                    label: graph.links[$0.index].labelSize)
            })
    }

    var layers: Layers { Layers(problem, setting: setting) }
    var rows: LayeredGraph { LayeredGraph(problem, layers: layers, setting: setting) }
    var ordered: OrderedGraph { get throws { try OrderSearch(rows, layers: layers, progress: Progress()).run() } }
    var placed: PlacedGraph { get throws { PlacedGraph(SpreadGraph(try ordered.flatteningArches())).aligningPorts() } }
    var stacked: StackedGraph { get throws { StackedGraph(TrackedGraph(try placed)) } }
}

extension LayoutGraph {
    /// The middle of each node, once the graph is laid out.
    func centers(_ options: LayoutOptions = LayoutOptions()) throws -> (String) -> XYPosition {
        let frames = try laidOut(options).frames
        return { frames[$0]?.center ?? XYPosition(x: .nan, y: .nan) }
    }

    /// The graph with a group round each list of nodes, such as `"g": "a b"`.
    func grouping(_ groups: KeyValuePairs<String, String>) -> LayoutGraph {
        var graph = self
        for (group, members) in groups {
            for index in nodes.indices where members.split(separator: " ").contains(nodes[index].id[...]) {
                graph.nodes[index].parentId = group
            }
            graph.nodes.append(Node(id: group, size: .zero))
        }
        return graph
    }
}
