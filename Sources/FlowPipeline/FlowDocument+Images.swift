import FlowModel

extension FlowDocument {
    /// Puts each image itself in the place of its path, so that the document can be drawn from anywhere.
    ///
    /// - Parameter addresses: The `data:` address of each image, by its source.
    mutating func embedImages(_ addresses: [String: String]) {
        guard !addresses.isEmpty else { return }
        func embedded(_ content: JSONValue) -> JSONValue {
            if let elements = content.array { return .array(elements.map(embedded)) }
            guard let members = content.object else { return content }
            return .object(
                JSONObject(
                    members.map { key, value in
                        (
                            key,
                            key == "image"
                                ? value.string.flatMap { addresses[$0] }.map(JSONValue.string) ?? value
                                : embedded(value)
                        )
                    }))
        }
        func embeddedInLabels(of payload: JSONValue) -> JSONValue {
            let keys = [FlowContent.key, "outsideLabel", "startLabel", "endLabel"]
            return payload.object.map {
                .object(JSONObject($0.map { ($0.key, keys.contains($0.key) ? embedded($0.value) : $0.value) }))
            } ?? payload
        }
        for index in nodes.indices { nodes[index].data = embeddedInLabels(of: nodes[index].data) }
        for index in edges.indices { edges[index].data = edges[index].data.map(embeddedInLabels) }
        if let heading = picture.heading, let content = try? FlowContent(json: embedded(heading.content.json)) {
            picture.heading?.content = content
        }
    }
}
