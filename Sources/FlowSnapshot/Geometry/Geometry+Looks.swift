import FlowModel
import FlowRender

// A comparison names a look by its key, so one that the record gains is compared without a change here.

extension Geometry {
    /// The looks of the heading, and the text for screen readers.
    var pageLooks: JSONObject {
        var looks = JSONObject(heading?.members.looks(prefix: "heading.") ?? [])
        looks["title"] = title.map(JSONValue.string)
        looks["description"] = description.map(JSONValue.string)
        return looks
    }
}

extension Geometry.Box {
    var looks: JSONObject {
        var looks = members.looksWithLabels
        // Where a port lies follows from the node's frame and content.
        if !ports.isEmpty { looks["ports"] = .array(ports.map { .string($0.id) }) }
        return looks
    }
}

extension Geometry.Line {
    var looks: JSONObject { members.looksWithLabels }
}

extension JSONObject {
    private static let labelKeys: [String] = ["label", "outsideLabel", "startLabel", "endLabel"]
    private static let placementKeys: Set<String> = Set(
        labelKeys + [
            "id", "role", "parentId", "source", "target", "path", "text", "x", "y", "width", "height", "sourceHandle",
            "targetHandle", "ports",
        ])

    fileprivate var looksWithLabels: JSONObject {
        JSONObject(looks(prefix: "") + Self.labelKeys.flatMap { self[$0]?.object?.looks(prefix: $0 + ".") ?? [] })
    }

    fileprivate func looks(prefix: String) -> [(key: String, value: JSONValue)] {
        filter { !Self.placementKeys.contains($0.key) }.map { (prefix + $0.key, $0.value) }
    }
}
