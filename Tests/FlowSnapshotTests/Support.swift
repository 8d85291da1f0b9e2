import FlowSnapshotTesting
import Foundation

/// A small flow with stated positions and sizes, so that an edit changes nothing but itself.
func checkout(_ edit: (inout FlowDocument) -> Void = { _ in }) -> FlowDocument {
    func node(_ id: String, _ label: String, _ x: Double, _ y: Double, in parent: String? = nil) -> Node<JSONValue> {
        Node(id: id, position: XYPosition(x: x, y: y), data: .string(label), parentId: parent, width: 100, height: 40)
    }
    var document = FlowDocument(
        nodes: [
            node("cart", "Cart", 100, 0), node("stock", "In stock?", 100, 90), node("backorder", "Backorder", 220, 240),
            Node(id: "store", position: XYPosition(x: 0, y: 200), data: "Store", width: 140, height: 190),
            node("pack", "Pack", 20, 40, in: "store"), node("ship", "Ship", 20, 130, in: "store"),
        ],
        edges: [
            FlowEdge(id: "e1", source: "cart", target: "stock", markerEnd: .standard),
            FlowEdge(id: "e2", source: "stock", target: "backorder", label: "no", markerEnd: .standard),
            FlowEdge(id: "e3", source: "stock", target: "pack", label: "yes", markerEnd: .standard),
            FlowEdge(id: "e4", source: "pack", target: "ship", markerEnd: .standard),
        ])
    document.nodes[0].style = NodeStyle(backgroundColor: .white)
    edit(&document)
    return document
}

func difference(
    as strategy: SnapshotStrategy = .geometry, options: RenderOptions = RenderOptions(),
    _ edit: (inout FlowDocument) -> Void
) throws -> FlowDifference {
    try FlowDifference(
        from: Snapshot(Scene(checkout()), as: strategy),
        to: Snapshot(Scene(checkout(edit), options: options), as: strategy),
        as: strategy)
}

extension FlowDifference {
    var lines: [String] { changes.map(\.description) }
}

/// A folder that is deleted with the test that holds it.
final class Scratch: Sendable {
    let url: URL = FileManager.default.temporaryDirectory.appendingPathComponent("flowpress-\(UUID().uuidString)")

    deinit { try? FileManager.default.removeItem(at: url) }

    func store(_ record: RecordMode) throws -> SnapshotStore {
        try SnapshotStore(
            folder: url.appendingPathComponent("snapshots"), record: record,
            artifacts: url.appendingPathComponent("failures"))
    }
}

extension PixelImage {
    func count(of hex: UInt32) -> Int {
        let color = [16, 8, 0].map { UInt8(truncatingIfNeeded: hex >> $0) }
        return stride(from: 0, to: rgba.count, by: 4).count {
            rgba[$0] == color[0] && rgba[$0 + 1] == color[1] && rgba[$0 + 2] == color[2]
        }
    }
}
