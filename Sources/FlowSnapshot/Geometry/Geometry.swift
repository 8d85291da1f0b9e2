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
        var looks: JSONObject
    }

    struct Line: Sendable {
        var id: String
        var source: String
        var target: String
        var path: FlowPath
        var label: Label?
        var looks: JSONObject
    }

    var size: FlowSize
    var viewport: Viewport
    var background: FlowColor
    var pattern: String
    var font: String?
    /// The versions of the snapshot format and of the layout, which only a recorded snapshot has.
    var snapshotVersion: Int?
    var layoutVersion: Int?
    var nodes: [Box]
    var edges: [Line]

    /// Holds every node, line and label.
    var bounds: FlowRect? {
        FlowRect(enclosing: [nodes.map(\.frame), edges.map(\.path.bounds), edges.compactMap(\.label?.frame)].joined())
    }
}

extension Geometry {
    static let version: Int = 1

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
        snapshotVersion = try root["snapshot"]?.decode(Int.self)
        layoutVersion = try root["layoutVersion"]?.decode(Int.self)
        nodes = try root.required("nodes").elements.map { json in
            Box(
                id: try json.text("id"), parentId: json["parentId"]?.string, frame: try json.frame(),
                label: try json.label(), looks: json.looks())
        }
        edges = try root.required("edges").elements.map { json in
            guard let path = FlowPath(svgText: try json.text("path")) else { throw json.error("the path is damaged") }
            return Line(
                id: try json.text("id"), source: try json.text("source"), target: try json.text("target"), path: path,
                label: try json.label(), looks: json.looks())
        }
    }
}

extension JSONNode {
    private static let placementKeys: Set<String> = [
        "id", "parentId", "source", "target", "path", "label", "text", "x", "y", "width", "height",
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

    fileprivate func label() throws -> Geometry.Label? {
        try self["label"].map { Geometry.Label(text: try $0.text("text"), frame: try $0.frame()) }
    }

    /// Every key that is not about placement, so that one that the format gains is compared without a change here.
    fileprivate func looks() -> JSONObject {
        func members(of object: JSONNode?, prefix: String) -> [(key: String, value: JSONValue)] {
            object?.members.compactMap { key, value in
                key.string.flatMap { Self.placementKeys.contains($0) ? nil : (prefix + $0, value.value) }
            } ?? []
        }
        return JSONObject(members(of: self, prefix: "") + members(of: self["label"], prefix: "label."))
    }
}
