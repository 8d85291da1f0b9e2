import FlowModel

extension Geometry {
    /// The looks that the format gained in its second revision.
    private static let laterLooks: Set<String> = [
        "exactShape", "outlines", "polygon", "ports", "label.content", "label.italic", "label.family",
        "label.headerFill", "colors",
    ]

    /// The drawing with only what an earlier revision of the format could hold, so that it can be compared with one.
    func reduced(toRevision earlier: Int) -> Geometry {
        guard earlier < revision, earlier < 2 else { return self }
        func reduce(_ looks: JSONObject) -> JSONObject {
            JSONObject(
                looks.filter {
                    !Self.laterLooks.contains($0.key)
                        && !Self.sideLabelKeys.contains(String($0.key.prefix { $0 != "." }))
                }
                .map { key, value in
                    (key, value.object.map { .object(JSONObject($0.filter { $0.key != "head" })) } ?? value)
                })
        }
        var reduced = self
        (reduced.revision, reduced.heading, reduced.pageLooks) = (earlier, nil, JSONObject())
        for index in nodes.indices {
            (reduced.nodes[index].looks, reduced.nodes[index].outsideLabel) = (reduce(nodes[index].looks), nil)
        }
        for index in edges.indices {
            let line = edges[index]
            reduced.edges[index] = Line(
                id: line.id, source: line.source, target: line.target, path: line.path, label: line.label,
                looks: reduce(line.looks))
        }
        return reduced
    }
}
