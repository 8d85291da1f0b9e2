import FlowModel

/// The points that a user has dragged the links of a ComfyUI workflow through.
struct ComfyUIReroutes {
    /// A chain that is longer than this leads in a circle.
    private static let longestChain: Int = 100

    /// Each knows the one before it, toward the link's source.
    private var points: [String: (place: XYPosition, previous: String?)] = [:]
    /// The last point of each link that is saved as an array, and so cannot hold that itself.
    private var lastPoints: [String: String] = [:]

    init(of graph: JSONNode) throws {
        for json in try graph.list("reroutes") + (graph["extra"]?.list("reroutes") ?? []) {
            let place = try ComfyUIReader.numbers(2, in: json.required("pos"))
            points[try json.required("id").identifier()] = (
                XYPosition(x: place[0], y: place[1]), json["parentId"]?.text
            )
        }
        for json in try graph["extra"]?.list("linkExtensions") ?? [] {
            if let link = json["id"]?.text { lastPoints[link] = json["parentId"]?.text }
        }
    }

    /// From the link's source to its target.
    func points(ofLink id: String, json: JSONNode) -> [XYPosition] {
        guard let last = (json["parentId"]?.text ?? lastPoints[id]).flatMap({ points[$0] }) else { return [] }
        return sequence(first: last) { $0.previous.flatMap { points[$0] } }.prefix(Self.longestChain).map(\.place)
            .reversed()
    }
}
