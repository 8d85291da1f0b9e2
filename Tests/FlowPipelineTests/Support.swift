import FlowLayout
import FlowModel
import FlowPipeline
import FlowRender
import Foundation
import Testing

func fixture(_ path: String) throws -> Data {
    try Data(contentsOf: URL(filePath: #filePath + "/../../../Fixtures/" + path).standardized)
}

/// Draws a file of `Fixtures/content`.
func drawn(_ name: String) throws -> Scene { try Pipeline().scene(of: fixture("content/" + name)).value }

func drawn(text: String, layout: LayoutOptions = LayoutOptions()) throws -> Scene {
    try Pipeline(renderOptions: RenderOptions(layout: layout)).scene(of: Data(text.utf8)).value
}

extension Scene {
    var nodeTexts: [String] { nodes.map { $0.label?.text ?? "" } }

    func node(_ id: String) throws -> SceneNode { try #require(nodes.first { $0.id == id }) }
    func edge(to id: String) throws -> SceneEdge { try #require(edges.first { $0.target == id }) }
    func text(as format: PictureFormat) throws -> String { String(decoding: try data(as: format), as: UTF8.self) }
}

extension SceneNode {
    func port(_ id: String) throws -> XYPosition { try #require(ports.first { $0.id == id }).point }

    /// The words of the label that have a style.
    func words(where matches: (FlowText.Style) -> Bool) -> [String] {
        func spans(of content: FlowContent) -> [FlowText.Span] {
            if case .text(let text) = content { return text.lines.flatMap(\.spans) }
            return content.table?.rows.joined().flatMap { spans(of: $0.content) } ?? []
        }
        return spans(of: label?.content ?? "").filter { matches($0.style) }.map(\.text)
    }
}
