import FlowBridge
import FlowSnapshotTesting

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension FlowPress {
    /// Draws an app's nodes and edges, compares them with their stored snapshot, and fails the test with what changed.
    ///
    ///     @Test func checkout() {
    ///         FlowPress.assertSnapshot(nodes: nodes, edges: edges, named: "checkout")
    ///     }
    ///
    /// - Parameters:
    ///   - nodes: The nodes. They are laid out if they all share one position.
    ///   - edges: The edges.
    ///   - name: The snapshot's file name, without an extension.
    ///   - strategy: What is stored, and how closely it must match.
    ///   - options: The viewport, size, theme and layout.
    ///   - record: When the snapshot is written. By default `FLOWPRESS_RECORD` and `CI` decide.
    ///   - folder: Where the snapshot is. By default that is `__Snapshots__/NAME` beside the test's file `NAME.swift`.
    ///   - appearance: What a node shows. Nil reads that from its `data`.
    ///   - edgeAppearance: What an edge shows. Nil reads that from the edge.
    ///   - size: The size of a node's view. Nil takes the node's own, or else measures what it shows.
    ///   - ports: A node's handles, in their order along each side.
    ///   - fileID: Where a failure is reported.
    ///   - filePath: Where a failure is reported.
    ///   - line: Where a failure is reported.
    ///   - column: Where a failure is reported.
    public static func assertSnapshot<AppNode: Encodable, AppEdge: Encodable>(
        nodes: [AppNode], edges: [AppEdge], named name: String, as strategy: SnapshotStrategy = .geometry,
        options: RenderOptions = RenderOptions(), record: RecordMode? = nil, in folder: URL? = nil,
        appearance: (AppNode) -> NodeAppearance? = { _ in nil },
        edgeAppearance: (AppEdge) -> EdgeAppearance? = { _ in nil },
        size: (AppNode) -> FlowSize? = { _ in nil }, ports: (AppNode) -> [Port] = { _ in [] },
        fileID: StaticString = #fileID, filePath: StaticString = #filePath, line: UInt = #line, column: UInt = #column
    ) {
        TestLocation(fileID: fileID, filePath: filePath, line: line, column: column)
            .assertSnapshot(named: name, as: strategy, record: record, in: folder) {
                try Flow(nodes: nodes, edges: edges, size: size, ports: ports)
                    .scene(options, for: PictureFormat.allCases, appearance: appearance, edgeAppearance: edgeAppearance)
            }
    }
}

extension FlowPress.Flow {
    /// Draws the flow, compares it with its stored snapshot, and fails the test with what changed.
    ///
    /// - Parameters:
    ///   - name: The snapshot's file name, without an extension.
    ///   - strategy: What is stored, and how closely it must match.
    ///   - options: The viewport, size, theme and layout.
    ///   - record: When the snapshot is written. By default `FLOWPRESS_RECORD` and `CI` decide.
    ///   - folder: Where the snapshot is. By default that is `__Snapshots__/NAME` beside the test's file `NAME.swift`.
    ///   - appearance: What a node shows. Nil reads that from its `data`.
    ///   - edgeAppearance: What an edge shows. Nil reads that from the edge.
    ///   - fileID: Where a failure is reported.
    ///   - filePath: Where a failure is reported.
    ///   - line: Where a failure is reported.
    ///   - column: Where a failure is reported.
    public func assertSnapshot(
        named name: String, as strategy: SnapshotStrategy = .geometry, options: RenderOptions = RenderOptions(),
        record: RecordMode? = nil, in folder: URL? = nil, appearance: (AppNode) -> NodeAppearance? = { _ in nil },
        edgeAppearance: (AppEdge) -> EdgeAppearance? = { _ in nil }, fileID: StaticString = #fileID,
        filePath: StaticString = #filePath, line: UInt = #line, column: UInt = #column
    ) {
        TestLocation(fileID: fileID, filePath: filePath, line: line, column: column)
            .assertSnapshot(named: name, as: strategy, record: record, in: folder) {
                try scene(options, for: PictureFormat.allCases, appearance: appearance, edgeAppearance: edgeAppearance)
            }
    }
}
