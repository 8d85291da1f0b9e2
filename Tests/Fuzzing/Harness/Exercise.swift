import FlowDOT
import FlowGraphviz
import FlowImport
import FlowInterchange
import FlowLayout
import FlowModel
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Takes bytes through a parser, layout, every painter and both writers, as the fuzzers and the mutation tests do.
///
/// - Returns: Whether the input was drawn. It may be refused.
/// - Throws: If anything but a `FlowError` is thrown, or what FlowPress wrote cannot be read again.
@discardableResult
package func exercise(_ input: Data, as format: GraphFormat?) throws -> Bool {
    let written: [Data]
    do {
        var reading = ImportOptions()
        reading.graphFormat = format
        let imported = try ImportedDiagram(input, among: GraphFormat.all, options: reading)
        if imported.file.diagram is any Chart {
            let options = RenderOptions(size: FlowSize(width: 160, height: 120))
            let format = PictureFormat.allCases[input.count % PictureFormat.allCases.count]
            _ = try Scene(Composition(imported.file.diagram, options: options), for: [format]).data(as: format)
            return true
        }
        let flow = try ImportedFlow(imported)
        // Large graphs are slow, not interesting.
        guard flow.document.nodes.count + flow.document.edges.count <= 300 else { return false }
        var options = RenderOptions(size: FlowSize(width: 160, height: 120))
        options.layout = layoutOptions(number: input.count)
        options.layoutMode = input.count.isMultiple(of: 2) ? .auto : .always
        options.isAlgorithmOpen = true
        let arranged = try Composition(imported.file.diagram, options: options).flowDocument().document
        options.layoutMode = .never
        let scene = try Scene(arranged, options: options)
        _ = try scene.data(as: PictureFormat.allCases[input.count % PictureFormat.allCases.count])
        if flow.graphFormat == .dot { try exerciseAsGraphviz(input) }
        _ = try flow.writingBack(arranged)
        written =
            try [imported.writingBack(arranged, asJSON: true)]
            + FlowDialect.allCases.map { try flow.converted(to: $0).data }
    } catch is FlowError {
        return false
    }
    for output in written { _ = try JSONTree(parsing: SourceText(decoding: Array(output)), toleratingNonFinite: true) }
    return true
}

/// What `flowpress dot` wrote and cannot read again.
private struct UnreadableOutput: Error {
    let text: String
}

private func exerciseAsGraphviz(_ input: Data) throws {
    var settings = DOTSettings()
    (settings.keepsAllAttributes, settings.engine) = (true, input.count % 5 == 0 ? .nop2 : .dot)
    var file = try DOTFile(input, settings: settings)
    guard let entry = try file.next() else { return }
    let drawing = try GraphvizDrawing(entry, images: nil, isYDown: false)
    for format in [GraphvizFormat.svg, .cmapx, .plain, .json, .xdotJSON] { _ = try drawing.data(as: format) }
    let written = try drawing.data(as: .dot)
    // Placing a large graph may take its coordinates past the limit.
    guard drawing.scene.size.width + drawing.scene.size.height < 1e6 else { return }
    do {
        file = try DOTFile(written, settings: DOTSettings())
        _ = try file.next()
    } catch {
        throw UnreadableOutput(text: String(decoding: written, as: UTF8.self))
    }
}

/// Picks options by remainders that are prime to each other, so that inputs of many lengths try all combinations.
private func layoutOptions(number: Int) -> LayoutOptions {
    let methods: [LayoutOptions.Method] = [.layered, .layered, .layered, .force, .grid, .radial, .circular]
    var options = LayoutOptions(method: methods[number % 7])
    options.effort = number % 3 == 0 ? .normal : .fast
    options.snap = number % 17 < 2 ? 16 : nil
    options.suitsEditorEdges = number % 19 < 3 ? true : nil
    options.routesAroundNodes = number % 11 < 2
    options.isStable = number % 13 < 3
    return options
}

/// The body of a libFuzzer target.
package func fuzz(_ bytes: UnsafeRawPointer, _ count: Int, as format: GraphFormat?) -> CInt {
    do {
        try exercise(Data(bytes: bytes, count: count), as: format)
    } catch {
        fatalError("\(error)")
    }
    return 0
}
