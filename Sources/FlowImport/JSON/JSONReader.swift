import FlowModel
import FlowReading

/// Reads flow JSON, JSON Canvas or node-link JSON. They differ little, so one reader takes the keys of all three.
func readFlow(_ graph: JSONGraph, options: ImportOptions, warnings: WarningList) throws -> Reading {
    let (nodeCount, edgeCount) = (graph.nodes.elements.count, graph.edges?.elements.count ?? 0)
    let reader = JSONReader(graph, options: options)
    var reading = Reading(format: GraphFormat(reader.format), warnings: warnings, storage: .flow(graph))
    reading.document.nodes.reserveCapacity(nodeCount)
    reading.document.edges.reserveCapacity(edgeCount)
    for (index, json) in graph.nodes.elements.enumerated() {
        reading.document.nodes.append(try reader.node(json, at: index))
        reading.nodeOffsets.append(json.range.lowerBound)
    }
    if let edges = graph.edges {
        for json in edges.elements {
            reading.document.edges.append(try reader.edge(json))
            reading.edgeOffsets.append(json.range.lowerBound)
        }
    }
    if reader.format == .nodelink {
        resolveIndexedEnds(in: &reading.document, graph: graph)
        spreadUnitPositions(&reading.document.nodes)
    }
    let needsRoutes = reader.format == .canvas && hasEdgeBehindItsCard(reading.document)
    if reader.format == .canvas {
        try nestCanvasGroups(&reading.document.nodes) { [offsets = reading.nodeOffsets] in
            graph.object.tree.source.location(at: offsets[$0])
        }
    }
    try reader.readSettings(of: graph, into: &reading.document)
    if needsRoutes { reading.document.picture.askForRoutes() }
    reader.warnOfGradients(in: graph, warnings: &reading.warnings)
    if reader.format == .flow { CardDealer.deal(&reading.document, from: graph, options: options) }

    if edgeCount == 0, let key = graph.unreadEdgeKey(nodeIDs: Set(reading.document.nodes.map(\.id))) {
        reading.warnings.add(
            "no edges are drawn: \((key.string ?? "").quoted) seems to hold them, but only an array \"edges\" or "
                + "\"links\" of {source, target} beside \"nodes\" is understood", at: key.range.lowerBound)
    }
    if let key = options.labelKey, nodeCount > 0,
        !graph.nodes.elements.contains(where: { reader.labels.chosenLabel(of: $0) != nil })
    {
        reading.warnings.add("no node has text under the label key \(key.quoted)", at: graph.nodes.range.lowerBound)
    }
    return reading
}

/// What is known about a whole JSON graph while its nodes and edges are read.
struct JSONReader {
    let format: InputFormat
    let labels: LabelFinder
    /// Whether SwiftFlow or KotlinFlow wrote the file. Only they save these keys on every node.
    private let isFromNativeEditor: Bool
    /// Whether a marker's size is in pixels. React Flow's is in stroke widths.
    let hasPixelMarkers: Bool
    /// Whether eight hex digits are KotlinFlow's `#AARRGGBB`.
    let hasAlphaFirst: Bool
    /// Whether a node's keys are all attributes of the user's, so that a `height` is no size.
    let isFromNetworkX: Bool

    init(_ graph: JSONGraph, options: ImportOptions) {
        let node = graph.nodes.elements.first
        let edge = graph.edges?.elements.first
        format = options.format ?? graph.format
        isFromNetworkX = format == .nodelink && graph.isFromNetworkX
        labels = LabelFinder(graph, key: options.labelKey, format: format)
        isFromNativeEditor = node?["expandable"] != nil && node?["expandParent"] != nil
        let hasKotlinEnums = edge?["type"]?.string.map { $0 != $0.lowercased() && $0 == $0.uppercased() } ?? false
        hasAlphaFirst = isFromNativeEditor || (hasKotlinEnums && node?.members.contains { $1.kind == .null } == true)
        hasPixelMarkers =
            hasAlphaFirst || graph.object["dialect"]?.word == FlowDialect.swiftflow.rawValue
            || node?["data"]?.kind == .string || node?["origin"]?.kind == .object
    }

    func readSettings(of graph: JSONGraph, into document: inout FlowDocument) throws {
        let object = graph.object
        document.direction =
            object["direction"]?.word.flatMap(FlowDirection.init(name:)) ?? (isFromNativeEditor ? .right : nil)
        // A canvas says for each edge whether it has an arrow.
        document.isDirected =
            format == .canvas
            ? document.edges.contains { $0.markerEnd != nil } : (try? object.present("directed")?.flag()) ?? true
        document.followsReactFlow = format == .flow && !hasPixelMarkers
        // What `layout` writes has SwiftFlow's dialect too, and its nodes say how they were placed.
        let isForSwiftFlow =
            object["dialect"]?.word == FlowDialect.swiftflow.rawValue
            && document.nodes.allSatisfy { $0.computed == nil }
        document.followsSwiftFlow = format == .flow && (isFromNativeEditor || isForSwiftFlow)
        document.hasDirectLines = object["directLines"]?.bool == true
        if let picture = object[PictureInfo.key] {
            do {
                document.picture = try PictureInfo(json: picture.value)
            } catch {
                throw (picture.descendant(at: error.path) ?? picture).error(error.message)
            }
        }
        if let viewport = object["viewport"], viewport.present("x") != nil {
            let pan = try viewport.point()
            let zoom = try viewport.present("zoom")?.extent()
            document.savedViewport = Viewport(x: pan.x, y: pan.y, zoom: zoom ?? 1)
        } else if let pan = try? object["position"]?.point(), let zoom = try? object["zoom"]?.extent() {
            document.savedViewport = Viewport(x: pan.x, y: pan.y, zoom: zoom)
        }
    }
}

/// D3's links may count nodes instead of naming them. Ids win wherever they explain every link.
private func resolveIndexedEnds(in document: inout FlowDocument, graph: JSONGraph) {
    guard graph.edges?.elements.first?["source"]?.kind == .number else { return }
    let ids = document.nodes.map(\.id)
    let known = Set(ids)
    let ends = document.edges.flatMap { [$0.source, $0.target] }
    let indices = ends.map { Int($0).flatMap { ids.indices.contains($0) ? $0 : nil } }
    guard indices.count(where: { $0 != nil }) > ends.count(where: known.contains) else { return }
    for edge in document.edges.indices {
        if let index = indices[2 * edge] { document.edges[edge].source = ids[index] }
        if let index = indices[2 * edge + 1] { document.edges[edge].target = ids[index] }
    }
}

/// NetworkX lays graphs out between 0 and 1.
private func spreadUnitPositions(_ nodes: inout [Node<JSONValue>]) {
    let factor = spreadingFactor(for: nodes.filter(\.isPlaced).map(\.position))
    for index in nodes.indices where factor != 1 && nodes[index].isPlaced {
        nodes[index].position = (nodes[index].position * factor).roundedToHundredths
    }
}
