import FlowModel
import FlowReading

/// Reads a graph in any kind of JSON, which it tells by the file's shape unless the options name it.
func readJSON(_ source: SourceText, options: ImportOptions) throws -> Reading {
    // Python writes NaN and Infinity, which do no harm in the attributes of a node-link file.
    let tree = try JSONTree(parsing: source, toleratingNonFinite: true)
    guard let fault = tree.nonFiniteFault else { return try read(tree, options: options) }
    guard let reading = try? read(tree, options: options), reading.format == .nodeLink else { throw fault }
    return reading
}

/// Reads JSON that was made from a file in another language. Only an application of Dify takes a layout back.
package func readJSON(translated file: TranslatedFile, from format: GraphFormat, options: ImportOptions) throws
    -> Reading
{
    var options = options
    options.graphFormat = nil
    var reading = try readJSON(file.json, options: options)
    var storage: Reading.Storage?
    if case .flow(let graph) = reading.storage, reading.document.nodes.allSatisfy(\.isPlaced),
        graph.object.tree.root.descendant(at: "workflow.graph")?.range == graph.object.range
    {
        storage = .translated(graph, file)
        reading.document.holdsNoRoutes = true
    }
    (reading.format, reading.storage, reading.translation) = (format, storage, file.json)
    return reading
}

private func read(_ tree: JSONTree, options: ImportOptions) throws -> Reading {
    let start = options.graphPath.flatMap(tree.root.descendant(at:)) ?? tree.root
    func isMeant(_ format: GraphFormat, if looksSo: @autoclosure () -> Bool) -> Bool {
        options.graphFormat.map { $0 == format } ?? looksSo()
    }
    if isMeant(.elk, if: ELKReader.recognizes(start)) { return try ELKReader.read(start, options: options) }
    if isMeant(.cytoscape, if: CytoscapeReader.recognizes(start)) {
        return try CytoscapeReader.read(start, options: options)
    }
    // Obsidian saves a new canvas so.
    if options.graphPath == nil, start.kind == .object, !start.members.contains(where: { _ in true }) {
        return Reading(format: .canvas, storage: .foreign(ForeignStorage(place: { _ in [] })))
    }
    try refuseUnreadKind(start)
    var warnings = WarningList()
    if ["version", "viewport", "background", "font"].allSatisfy({ start[$0] != nil }) {
        warnings.add("this is the geometry of a drawing; read as a graph, it loses its looks and its lines", at: 0)
    }
    let graph = try JSONGraph.find(in: tree, path: options.graphPath, warnings: &warnings)
    guard graph.nodes.elements.count <= Limits.nodes else { throw graph.nodes.error(Limits.nodesMessage) }
    if let edges = graph.edges, edges.elements.count > Limits.edges { throw edges.error(Limits.edgesMessage) }
    if isMeant(.n8n, if: N8NReader.recognizes(graph)) {
        return try N8NReader.read(graph, options: options, warnings: warnings)
    }
    if isMeant(.comfyUI, if: ComfyUIReader.recognizes(graph)) {
        return try ComfyUIReader.read(graph, options: options, warnings: warnings)
    }
    return try readFlow(graph, options: options, warnings: warnings)
}
