import FlowImport
import FlowInterchange
import FlowModel
import FlowRender
import Foundation
import Testing

let samples = [
    "brewery.graphml", "rivers.gexf", "cafes.gml", "routes.csv", "cells.cyjs", "adder.elk.json", "triage.n8n.json",
    "upscale.comfyui.json", "helpdesk.dify.yml",
]

func sample(_ name: String) throws -> String {
    try String(
        contentsOf: URL(filePath: #filePath + "/../../../Fixtures/interchange/" + name).standardized, encoding: .utf8)
}

func read(_ text: String, as format: GraphFormat? = nil, labelKey: String? = nil) throws -> ImportedFlow {
    var options = ImportOptions(labelKey: labelKey)
    options.graphFormat = format
    return try ImportedFlow(Data(text.utf8), among: GraphFormat.all, options: options)
}

func draw(_ text: String) throws -> Scene { try Scene(read(text).document) }

func expectRefusal(of text: String, line: Int, saying words: String, sourceLocation: SourceLocation = #_sourceLocation)
{
    let error = #expect(throws: FlowError.self, sourceLocation: sourceLocation) { try read(text) }
    #expect(
        error?.diagnostic.message.contains(words) == true, "\(String(describing: error))",
        sourceLocation: sourceLocation)
    #expect(error?.diagnostic.location?.line == line, "\(String(describing: error))", sourceLocation: sourceLocation)
}

extension Scene {
    func node(_ id: String) throws -> SceneNode { try #require(nodes.first { $0.id == id }) }

    var texts: [String] { nodes.map { $0.label?.text.nilIfEmpty ?? $0.outsideLabel?.text ?? "" } }
}

extension FlowDocument {
    var wires: [String] {
        edges.map {
            "\($0.source)\($0.sourceHandle.map { "." + $0 } ?? "")>\($0.target)\($0.targetHandle.map { "." + $0 } ?? "")"
        }
    }
}
