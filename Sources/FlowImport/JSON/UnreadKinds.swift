import FlowModel

/// Refuses by name the JSON of tools that FlowPress does not read.
func refuseUnreadKind(_ root: JSONNode) throws {
    if root["type"]?.string == "excalidraw" { throw root.error("this is a drawing of Excalidraw, which is not read") }
    if root["tldrawFileFormatVersion"] != nil { throw root.error("this is a drawing of tldraw, which is not read") }
    if root.elements.contains(where: { $0["wires"]?.kind == .array && $0["type"] != nil }) {
        throw root.error("this is a flow of Node-RED, which is not read")
    }
    if root["nodes"] == nil, root.members.first(where: { _ in true })?.value["class_type"] != nil {
        throw root.error(
            "this is ComfyUI's export for its API, which has no places and is not read; use Export, not Export (API)")
    }
}
