/// The edges between siblings, where an edge from inside a group counts as the group's.
struct SiblingLinks {
    private let links: [(source: Int, target: Int)]
    private let leaving: Buckets
    private let arriving: Buckets

    init(_ problem: Problem, among isTaken: (Int) -> Bool = { _ in true }) {
        links = problem.edges.compactMap { edge in
            let level = problem.commonGroup(
                problem.nodes[edge.source.node].parent, problem.nodes[edge.target.node].parent)
            let source = problem.member(of: level, holding: edge.source.node)
            let target = problem.member(of: level, holding: edge.target.node)
            return source != target && isTaken(source) && isTaken(target) ? (source, target) : nil
        }
        leaving = Buckets(count: problem.nodes.count, keys: links.map(\.source))
        arriving = Buckets(count: problem.nodes.count, keys: links.map(\.target))
    }

    func sources(of node: Int) -> [Int] { arriving[node].map { links[$0].source } }
    func targets(of node: Int) -> [Int] { leaving[node].map { links[$0].target } }
}
