import FileAccess
import FlowDOT
import FlowImport
import FlowInterchange
import FlowLayout
import FlowMermaid
import FlowModel
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension OptionGroup {
    /// Every option that sets something in a ``Pipeline``.
    package static let drawing: [OptionGroup] = [.input, .layout, .text, .picture]

    package static let input: OptionGroup = OptionGroup(
        "Input",
        [
            Option(
                "from", .choice(GraphFormat.all.map(\.name) + ["tsv"]),
                help: "The input's format; by default its content tells"
            ) { pipeline, value in
                let word = try value.word()
                pipeline.importOptions.graphFormat = word == "tsv" ? .csv : GraphFormat.all.first { $0.name == word }
            },
            Option(
                "graph-path", .text("KEYS"),
                help: "Where the graph is in a JSON file that has several, such as data.graph"
            ) {
                $0.importOptions.graphPath = $1.text
            },
            Option("label-key", .text("KEYS"), help: "Where a node keeps its label, such as data.title") {
                $0.importOptions.labelKey = $1.text
            },
            Option("ends", .text("SOURCE,TARGET"), help: "The headings of the two columns that hold a table's edges") {
                pipeline, value in
                guard case let names = try value.ids(), names.count == 2 else {
                    throw value.mismatch("two headings with a comma between them")
                }
                pipeline.importOptions.endColumns = ImportOptions.EndColumns(source: names[0], target: names[1])
            },
            Option(
                "cards", .path("CARDS", suggesting: ["auto", "none"]),
                help: "auto, none, or a JSON file that describes an application's nodes"
            ) { pipeline, value in
                pipeline.importOptions.cards = try cards(value)
                pipeline.renderOptions.drawsHandlesAsCards = pipeline.importOptions.cards != .off
            },
            Option("image-path", .path("DIR"), help: "Another folder from which images may be read; it may be repeated")
            { pipeline, value in
                pipeline.imageFolders = (pipeline.imageFolders ?? []) + [value.path]
            },
            Option("icons", .path("PATH"), help: "A folder of SVG icons, or an Iconify JSON file; it may be repeated") {
                pipeline, value in
                guard FileStatus(value.path) != nil else {
                    throw FlowError(.usage, "--icons: there is no \(value.path.quoted)")
                }
                pipeline.iconPaths.append(value.path)
            },
            Option(
                "mermaid-config", .path("JSON"),
                help: "Mermaid's configuration, or a file of it, for what a diagram does not say itself"
            ) { pipeline, value in
                let json = value.text.hasPrefix("{") ? Data(value.text.utf8) : try Files.read(value.path)
                do {
                    try pipeline.importOptions.mermaidDefaults.add(
                        JSONTree(parsing: SourceText(decoding: Array(json))).root)
                } catch let error as FlowError {
                    throw error.nested(inFile: value.text.hasPrefix("{") ? "--mermaid-config" : value.path)
                }
            },
            Option("strict", help: "Treat warnings as errors") { $0.isStrict = try $1.flag() },
        ])

    package static let layout: OptionGroup = OptionGroup(
        "Layout",
        [
            Option(
                "layout", .choice(["auto", "none"] + names(of: LayoutOptions.Method.self)),
                help: "How to place nodes; auto lays out only if a node has no position, or all share one"
            ) { pipeline, value in
                // Sphinx's directives name Graphviz's programs.
                let word = try DOTEngine(rawValue: value.text)?.layoutName ?? value.word()
                pipeline.renderOptions.layoutMode = word == "auto" ? .auto : word == "none" ? .never : .always
                pipeline.renderOptions.layout.method = LayoutOptions.Method(rawValue: word) ?? .layered
            },
            Option(
                "direction", .choice(names(of: FlowDirection.self)),
                help:
                    "The way that layers run (also TB, LR, BT, RL); by default the file's own, or that of its positions"
            ) { $0.renderOptions.layout.direction = try FlowDirection(name: $1.text) ?? $1.choice() },
            Option(
                "node-sizes", .choice(names(of: RenderOptions.NodeSizes.self)),
                help: "Whether nodes keep their saved sizes, or fit their content and are laid out anew"
            ) { $0.renderOptions.nodeSizes = try $1.choice() },
            Option("node-spacing", .text("PX"), help: "The room between neighbouring nodes (default 30)") {
                $0.renderOptions.layout.nodeSpacing = try $1.number()
                $0.renderOptions.isNodeSpacingStated = true
            },
            Option("layer-spacing", .text("PX"), help: "The room between layers (default 50, and 36 in the page look)")
            {
                $0.renderOptions.layout.layerSpacing = try $1.number()
                $0.renderOptions.isLayerSpacingStated = true
            },
            Option(
                "max-width", .text("PX", suggesting: ["none"]),
                help: "Lay out to be no wider than this, or none (default none; for markdown 1100)"
            ) { $0.renderOptions.maxWidth = $1.text == "none" ? .infinity : try $1.number() },
            Option(
                "column", .text("PX"),
                help: "The width of the page's text, which a layout aims for and may exceed without a warning"
            ) { pipeline, value in
                pipeline.renderOptions.usualMaxWidth = nil
                pipeline.aim(atColumn: max(1, try value.number()))
            },
            Option("edge-length", .text("PX"), help: "The length that a force layout aims for (default 80)") {
                $0.renderOptions.layout.edgeLength = try $1.number()
            },
            Option("columns", .text("N"), help: "A grid's columns; by default it takes the shape of a page") {
                $0.renderOptions.layout.columns = try $1.count()
            },
            Option(
                "order", .choice(names(of: LayoutOptions.GridOrder.self)), help: "The order in which a grid is filled"
            ) {
                $0.renderOptions.layout.gridOrder = try $1.choice()
            },
            Option("seed", .text("N"), help: "Another seed may give another picture (default 1)") { pipeline, value in
                guard let seed = UInt64(value.text) else { throw value.mismatch("a whole number, 0 or more") }
                pipeline.renderOptions.layout.seed = seed
            },
            Option("effort", .choice(names(of: LayoutOptions.Effort.self)), help: "How much work goes into the layout")
            {
                $0.renderOptions.layout.effort = try $1.choice()
            },
            Option(
                "edge-type", .choice(names(of: EdgeType.self).map { $0 == "default" ? "curved" : $0 }),
                help: "The shape of every edge; by default each edge's own"
            ) { $0.renderOptions.layout.edgeType = EdgeType(rawValue: try $1.word()) ?? .default },
            Option(
                "curves", .choice(["reactflow", "swiftflow"]), help: "Whose formulas edges between fixed nodes follow"
            ) {
                $0.renderOptions.layout.curves = try $1.choice()
            },
            Option("route", help: "Steer edges round nodes that stay where they are") {
                $0.renderOptions.layout.routesAroundNodes = try $1.flag()
            },
            Option(
                "routes", .choice(names(of: RenderOptions.Use.self)),
                help:
                    "With ignore, edges run as in an editor that does not read routes, and a layout keeps nodes off them"
            ) {
                $0.renderOptions.routes = try $1.choice()
            },
            Option(
                "sides", .choice(names(of: LayoutOptions.Sides.self)),
                help: "Whether edges keep their saved sides, or take those that suit them"
            ) {
                $0.renderOptions.layout.sides = try $1.choice()
            },
            Option("stable", help: "Keep a new layout close to the positions in the file") {
                $0.renderOptions.layout.isStable = try $1.flag()
            },
            Option(
                "new", .text("ID,…"), help: "Add these nodes to the picture in the file; it implies --stable",
                isSetting: false
            ) {
                $0.renderOptions.layout.newNodes = ($0.renderOptions.layout.newNodes ?? []) + (try $1.ids())
            },
            Option(
                "only", .text("ID,…"), help: "Lay out these nodes where they lie, and move no other", isSetting: false
            ) {
                $0.renderOptions.layout.only = ($0.renderOptions.layout.only ?? []) + (try $1.ids())
            },
            Option("snap", .text("PX"), help: "Put positions on a grid, or with 0 on none (default 16 for n8n, else 0)")
            {
                $0.renderOptions.layout.snap = try $1.number()
            },
            Option(
                "root", .text("ID"), help: "The node in the middle of a radial layout; by default the graph's centre"
            ) {
                $0.renderOptions.layout.root = $1.text
            },
        ])

    /// What bears on the sizes of nodes, and so on a layout too.
    package static let text: OptionGroup = OptionGroup(
        "Theme and font",
        [
            Option(
                "theme", .path("THEME", suggesting: ["light", "dark", "auto"]),
                help: "light, dark, auto (both in one web SVG) or a JSON file"
            ) {
                $0.renderOptions.isThemeStated = true
                $0.renderOptions.theme =
                    try Theme(name: $1.text.lowercased()) ?? file($1, orOneOf: "light, dark, auto", Theme.init(json:))
            },
            Option(
                "look", .choice(["auto"] + names(of: FlowLook.self)),
                help: "The manner of drawing; auto is the file's own: page for Mermaid and DOT, else editor"
            ) { $0.renderOptions.look = FlowLook(rawValue: try $1.word()) },
            Option("font", .path("FONT"), help: "A family or a font file (default Liberation Sans)") {
                $0.renderOptions.font = FileStatus($1.path)?.isRegular == true ? Files.resolved($1.path) : $1.text
            },
            Option(
                "han-language", .choice(HanLanguage.allCases.map(\.rawValue)),
                help: "Whose forms Chinese characters have; by default the labels tell"
            ) { $0.renderOptions.hanLanguage = try $1.choice() },
        ])

    package static let picture: OptionGroup = OptionGroup(
        "Picture",
        [
            Option(
                "viewport", .text("VIEW", suggesting: ["fit", "document"]),
                help: "fit (the whole graph), document (the saved viewport) or X,Y,ZOOM"
            ) { $0.renderOptions.viewport = try viewport($1) },
            Option("size", .text("WxH"), help: "The size in pixels; by default as much as the graph needs") {
                pipeline, value in
                guard let sides = value.numbers(2, separatedBy: "xX×") else {
                    throw value.mismatch("WxH, such as 800x600")
                }
                pipeline.renderOptions.size = FlowSize(width: sides[0], height: sides[1])
            },
            Option("scale", .text("N"), help: "Device pixels for each pixel (default 1)") {
                $0.renderOptions.scale = try $1.number()
            },
            Option("padding", .text("PX"), help: "The margin round the graph (default 24)") {
                $0.renderOptions.padding = try $1.number()
                $0.renderOptions.isPaddingStated = true
            },
            Option(
                "background", .text("COLOR", suggesting: ["transparent"]),
                help: "A CSS colour, or transparent; by default the theme's"
            ) { pipeline, value in
                guard let color = FlowColor(css: value.text) else {
                    throw value.mismatch("a CSS colour or transparent")
                }
                pipeline.renderOptions.background = color
            },
            Option("pattern", .choice(names(of: RenderOptions.Pattern.self)), help: "What covers the background") {
                $0.renderOptions.pattern = try $1.choice()
            },
            Option(
                "arrows", .choice(names(of: RenderOptions.Arrows.self)),
                help: "Which edges have heads; auto adds them when FlowPress routes a directed graph that declares none"
            ) { $0.renderOptions.arrows = try $1.choice() },
            Option(
                "selection", .choice(names(of: RenderOptions.Use.self)),
                help: "With ignore, what was saved while selected is drawn like the rest"
            ) {
                $0.renderOptions.selection = try $1.choice()
            },
            Option("heading", .text("TEXT"), help: "A title to draw above the graph; by default the file's own") {
                $0.renderOptions.heading = $1.text
            },
            Option("title", .text("TEXT"), help: "What a screen reader calls a web SVG") {
                $0.renderOptions.title = $1.text
            },
        ])

    private static func names<Choice: CaseIterable & RawRepresentable<String>>(of _: Choice.Type) -> [String] {
        Choice.allCases.map(\.rawValue)
    }

    private static func viewport(_ value: OptionValue) throws -> RenderOptions.ViewportMode {
        if let numbers = value.numbers(3, separatedBy: ",") {
            return .fixed(Viewport(x: numbers[0], y: numbers[1], zoom: numbers[2]))
        }
        guard let word = try? value.word() else { throw value.mismatch("fit, document or X,Y,ZOOM") }
        return word == "fit" ? .fit : .document
    }

    private static func cards(_ value: OptionValue) throws -> CardChoice {
        switch value.text.lowercased() {
        case "auto": .auto
        case "none": .off
        default: .described(by: try file(value, orOneOf: "auto, none", CardDescription.init(json:)))
        }
    }

    /// Reads the JSON file of an option that also takes some words.
    private static func file<Value>(_ value: OptionValue, orOneOf words: String, _ read: (Data) throws -> Value) throws
        -> Value
    {
        guard FileStatus(value.path) != nil || value.text.contains(".") || value.text.contains("/") else {
            throw value.mismatch("\(words) or a JSON file")
        }
        let json = try Files.read(value.path)
        do {
            return try read(json)
        } catch let error as FlowError {
            throw error.nested(inFile: value.path)
        }
    }
}
