import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// The geometry format is JSON with one node or edge a line, so that it reads well in a diff.
extension Geometry {
    /// The keys whose values are written without spaces, since they can be long.
    private static let denseKeys: [String] = ["content", "colors", "polygon"]

    /// Whether JSON has the geometry format's shape, rather than a document's.
    package static func isGeometry(_ root: JSONNode) -> Bool {
        ["version", "width", "height"].allSatisfy { root[$0]?.kind == .number } && root["viewport"] != nil
            && root["nodes"]?.elements.contains { $0["position"] != nil } == false
    }

    /// - Parameter snapshotVersion: The one format of snapshots that can be read.
    /// - Throws: `FlowError` if the file is something else, is damaged, or is in a later format.
    package init(json bytes: [UInt8], snapshotVersion: Int) throws {
        let root = try JSONTree(parsing: SourceText(decoding: bytes)).root
        guard Self.isGeometry(root) else { throw root.error("this is not FlowPress's geometry format") }
        for (key, known) in [("version", Self.currentVersion), ("snapshot", snapshotVersion)] {
            guard let stated = root[key], stated.number != Double(known) else { continue }
            throw stated.error("the file is in format \(stated.spelling), and this FlowPress reads format \(known)")
        }
        try self.init(stored: root)
        if kind == .sequence, nodes.allSatisfy({ $0.role == .node }) { takeRolesFromIDs() }
    }

    /// Version 1.0 stored no roles. Each part of a sequence but a participant has its role before a colon in its id.
    private mutating func takeRolesFromIDs() {
        func role(_ id: String) -> PartRole? {
            id.firstIndex(of: ":").flatMap { DiagramKind.sequence.role(named: String(id[..<$0])) }
        }
        for index in nodes.indices { nodes[index].common.role = role(nodes[index].id) ?? .participant }
        for index in edges.indices { edges[index].common.role = role(edges[index].id) ?? .edge }
    }

    package var data: Data {
        var page = self
        page.nodes = []
        page.edges = []
        page.marks = []
        var text = TextBuffer()
        func writeLines(_ key: String, _ records: [some Record]) {
            text += ",\n \"\(key)\": ["
            for (index, record) in records.enumerated() {
                text += index == 0 ? "\n  " : ",\n  "
                Self.write(record.stored, to: &text)
            }
            text += "]"
        }
        text += "{"
        Self.write(
            members: (page.stored.object ?? JSONObject()).filter { $0.key != "nodes" && $0.key != "edges" }, to: &text)
        writeLines("nodes", nodes)
        writeLines("edges", edges)
        if kind.isChart { writeLines("marks", marks) }
        text += "}\n"
        return text.data
    }

    private static func write(_ value: JSONValue, to text: inout TextBuffer) {
        if let members = value.object {
            text += "{"
            write(members: Array(members), to: &text)
            text += "}"
        } else if let elements = value.array {
            text += "["
            for (index, element) in elements.enumerated() {
                if index > 0 { text += ", " }
                write(element, to: &text)
            }
            text += "]"
        } else {
            text += value.serialized()
        }
    }

    private static func write(members: [(key: String, value: JSONValue)], to text: inout TextBuffer) {
        for (index, member) in members.enumerated() {
            text += index == 0 ? "\"" : ", \""
            text += member.key
            text += "\": "
            if denseKeys.contains(member.key) {
                text += member.value.serialized()
            } else {
                write(member.value, to: &text)
            }
        }
    }
}

/// A comparison names what differs by its keys.
extension Geometry.Box {
    package var members: JSONObject { stored.object ?? JSONObject() }
}

extension Geometry.Line {
    package var members: JSONObject { stored.object ?? JSONObject() }
}

extension Geometry.Label {
    package var members: JSONObject { stored.object ?? JSONObject() }
}
