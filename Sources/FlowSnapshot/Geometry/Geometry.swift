import FlowModel
import FlowRender

/// A drawing as the geometry format has it. Stored and new drawings are both read from that text, so that they are
/// rounded alike.
struct Geometry: Sendable {
    struct Label: Sendable {
        var text: String
        var frame: FlowRect
    }

    struct Box: Sendable {
        var id: String
        var parentId: String?
        var frame: FlowRect
        var label: Label?
        var outsideLabel: Label?
        var looks: JSONObject
    }

    struct Line: Sendable {
        var id: String
        var source: String
        var target: String
        var sourceHandle: String?
        var targetHandle: String?
        var path: FlowPath
        var label: Label?
        var startLabel: Label?
        var endLabel: Label?
        var looks: JSONObject
    }

    var size: FlowSize
    var viewport: Viewport
    var background: FlowColor
    var pattern: String
    var font: String?
    var isSequence: Bool
    /// Which keys the format had when the file was written.
    var revision: Int
    var heading: Label?
    /// The looks of the heading, and the text for screen readers.
    var pageLooks: JSONObject
    /// The versions of the snapshot format and of the layout, which only a recorded snapshot has.
    var snapshotVersion: Int?
    var layoutVersion: Int?
    var nodes: [Box]
    var edges: [Line]

    /// Holds every node, line and label.
    var bounds: FlowRect? {
        let labels = edges.flatMap { [$0.label, $0.startLabel, $0.endLabel] } + nodes.map(\.outsideLabel) + [heading]
        return FlowRect(
            enclosing: [nodes.map(\.frame), edges.map(\.path.bounds), labels.compactMap { $0?.frame }].joined())
    }
}

extension Geometry {
    static let version: Int = 1
    /// The keys of the labels that stand beside a node or an edge's end.
    static let sideLabelKeys: [String] = ["outsideLabel", "startLabel", "endLabel"]

    /// Whether JSON has the geometry format's shape, rather than a document's.
    static func isGeometry(_ root: JSONNode) -> Bool {
        ["version", "width", "height"].allSatisfy { root[$0]?.kind == .number } && root["viewport"] != nil
            && root["nodes"]?.elements.contains { $0["position"] != nil } == false
    }

    init(json bytes: [UInt8]) throws {
        let root = try JSONTree(parsing: SourceText(decoding: bytes)).root
        guard Self.isGeometry(root) else { throw root.error("this is not FlowPress's geometry format") }
        for (key, known) in [("version", Self.version), ("snapshot", Snapshot.version)] {
            guard let stated = root[key], stated.number != Double(known) else { continue }
            throw stated.error("the file is in format \(stated.spelling), and this FlowPress reads format \(known)")
        }
        size = FlowSize(width: try root.measure("width"), height: try root.measure("height"))
        viewport = try root.required("viewport").decode(Viewport.self)
        background = root["background"]?.string.flatMap(FlowColor.init(css:)) ?? .white
        pattern = root["pattern"]?.string ?? RenderOptions.Pattern.none.rawValue
        font = root["font"]?.string
        isSequence = root["sequence"]?.bool == true
        revision = try root["revision"]?.decode(Int.self) ?? 1
        heading = try root.label("heading")
        pageLooks = JSONObject(
            root.looks(ofLabel: "heading")
                + ["title", "description"].compactMap { key in root[key].map { (key, $0.value) } })
        snapshotVersion = try root["snapshot"]?.decode(Int.self)
        layoutVersion = try root["layoutVersion"]?.decode(Int.self)
        nodes = try root.required("nodes").elements.map { json in
            Box(
                id: try json.text("id"), parentId: json["parentId"]?.string, frame: try json.frame(),
                label: try json.label("label"), outsideLabel: try json.label("outsideLabel"), looks: json.looks())
        }
        edges = try root.required("edges").elements.map { json in
            guard let path = FlowPath(svgText: try json.text("path")) else { throw json.error("the path is damaged") }
            return Line(
                id: try json.text("id"), source: try json.text("source"), target: try json.text("target"),
                sourceHandle: json["sourceHandle"]?.string, targetHandle: json["targetHandle"]?.string, path: path,
                label: try json.label("label"), startLabel: try json.label("startLabel"),
                endLabel: try json.label("endLabel"), looks: json.looks())
        }
    }
}

extension JSONNode {
    private static let placementKeys: Set<String> = [
        "id", "parentId", "source", "target", "path", "label", "text", "x", "y", "width", "height",
        "sourceHandle", "targetHandle", "ports", "outsideLabel", "startLabel", "endLabel",
    ]

    fileprivate func required(_ key: String) throws -> JSONNode {
        guard let value = self[key] else { throw error("the key \(key.quoted) is missing") }
        return value
    }

    fileprivate func text(_ key: String) throws -> String {
        let value = try required(key)
        guard let text = value.string else { throw value.mismatch("a string") }
        return text
    }

    fileprivate func measure(_ key: String) throws -> Double {
        let value = try required(key)
        guard let number = value.number, number.isFinite else { throw value.mismatch("a finite number") }
        return number
    }

    fileprivate func frame() throws -> FlowRect {
        FlowRect(x: try measure("x"), y: try measure("y"), width: try measure("width"), height: try measure("height"))
    }

    fileprivate func label(_ key: String) throws -> Geometry.Label? {
        try self[key].map { Geometry.Label(text: try $0.text("text"), frame: try $0.frame()) }
    }

    /// Every key that is not about placement, so that one that the format gains is compared without a change here.
    fileprivate func looks() -> JSONObject {
        var looks = JSONObject(members(prefix: "") + (["label"] + Geometry.sideLabelKeys).flatMap(looks(ofLabel:)))
        // Where a port lies follows from the node's frame and content.
        looks["ports"] = self["ports"].map { .array($0.elements.compactMap { $0["id"]?.value }) }
        return looks
    }

    fileprivate func looks(ofLabel key: String) -> [(key: String, value: JSONValue)] {
        self[key]?.members(prefix: key + ".") ?? []
    }

    private func members(prefix: String) -> [(key: String, value: JSONValue)] {
        members.compactMap { key, value in
            key.string.flatMap { Self.placementKeys.contains($0) ? nil : (prefix + $0, value.value) }
        }
    }
}
