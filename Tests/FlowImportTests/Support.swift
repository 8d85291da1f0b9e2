import FlowImport
import FlowModel
import Foundation
import Testing

func read(_ text: String, _ options: ImportOptions = ImportOptions()) throws -> ImportedFlow {
    try ImportedFlow(Data(text.utf8), options: options)
}

/// The diagnostic with which a text is refused.
func refusal(_ text: String, _ options: ImportOptions = ImportOptions()) throws -> Diagnostic {
    let error = try #require(throws: FlowError.self) { try read(text, options) }
    #expect(error.kind == .badInput)
    return error.diagnostic
}

func fixture(_ path: String) throws -> String {
    let root = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent("../../Fixtures")
    return try String(contentsOf: root.appendingPathComponent(path), encoding: .utf8)
}

let samples: [String] = [
    "formats/orders.json", "formats/orders.dot", "formats/orders.mmd", "formats/orders.canvas",
    "formats/library.json", "formats/library.dot", "formats/library.mmd", "swiftflow/every-field.json",
]

extension ImportedFlow {
    var labels: [String] { document.nodes.map { NodeAppearance(of: $0).label } }
    var links: [String] { document.edges.map { "\($0.source)>\($0.target)" } }
    var messages: [String] { warnings.map(\.message) }

    func node(_ id: String) throws -> Node<JSONValue> { try #require(document.nodes.first { $0.id == id }) }
    func look(_ id: String) throws -> NodeAppearance { NodeAppearance(of: try node(id)) }

    /// The texts of a table's cells, and of the tables in them.
    func cells(_ id: String) throws -> [String] {
        func texts(of content: FlowContent) -> [String] {
            content.table?.rows.joined().flatMap { texts(of: $0.content) } ?? [content.plainText]
        }
        return texts(of: try #require(look(id).content))
    }
}
