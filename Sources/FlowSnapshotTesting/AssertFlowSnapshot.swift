@_exported import FlowLayout
@_exported import FlowModel
@_exported import FlowRender
@_exported import FlowSnapshot

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Draws a document, compares it with its stored snapshot, and fails the test with what changed.
///
/// It works in Swift Testing and in XCTest, and in tests that run in parallel.
///
///     @Test func checkout() {
///         assertFlowSnapshot(of: document, named: "checkout")
///     }
///
/// - Parameters:
///   - document: The flow. It is laid out if it has no positions.
///   - name: The snapshot's file name, without an extension.
///   - strategy: What is stored, and how closely it must match.
///   - options: The viewport, size, theme and layout.
///   - record: When the snapshot is written. By default `FLOWPRESS_RECORD` and `CI` decide.
///   - folder: Where the snapshot is. By default that is `__Snapshots__/NAME` beside the test's file `NAME.swift`.
///   - appearance: What a node shows. By default that is read from its payload.
///   - fileID: Where a failure is reported.
///   - filePath: Where a failure is reported.
///   - line: Where a failure is reported.
///   - column: Where a failure is reported.
public func assertFlowSnapshot<NodeData, EdgeData>(
    of document: SwiftFlowDocument<NodeData, EdgeData>, named name: String, as strategy: SnapshotStrategy = .geometry,
    options: RenderOptions = RenderOptions(), record: RecordMode? = nil, in folder: URL? = nil,
    appearance: (Node<NodeData>) -> NodeAppearance = NodeAppearance.init(of:),
    fileID: StaticString = #fileID, filePath: StaticString = #filePath, line: UInt = #line, column: UInt = #column
) {
    assertFlowSnapshot(
        of: document, named: name, as: strategy, options: options, record: record, in: folder, appearance: appearance,
        edgeAppearance: EdgeAppearance.init(of:), fileID: fileID, filePath: filePath, line: line, column: column)
}

/// Asserts a snapshot with closures that say what each node and each edge shows.
public func assertFlowSnapshot<NodeData, EdgeData>(
    of document: SwiftFlowDocument<NodeData, EdgeData>, named name: String, as strategy: SnapshotStrategy = .geometry,
    options: RenderOptions = RenderOptions(), record: RecordMode? = nil, in folder: URL? = nil,
    appearance: (Node<NodeData>) -> NodeAppearance, edgeAppearance: (Edge<EdgeData>) -> EdgeAppearance,
    fileID: StaticString = #fileID, filePath: StaticString = #filePath, line: UInt = #line, column: UInt = #column
) {
    TestLocation(fileID: fileID, filePath: filePath, line: line, column: column)
        .assertSnapshot(named: name, as: strategy, record: record, in: folder) {
            try Scene(document, options: options, appearance: appearance, edgeAppearance: edgeAppearance)
        }
}
