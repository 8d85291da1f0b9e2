import FlowDOT
import FlowMarks
import FlowModel
import FlowRender

/// What is painted, as the attributes of Graphviz's xdot format.
extension GraphvizDrawing {
    /// ``placedGraph``, in which each element also says how it is drawn.
    var paintedGraph: DOTGraph {
        var painted = placedGraph
        func set(_ lists: [String: [DrawingOperation]], in attributes: inout DOTAttributes) {
            for name in DrawingOperation.attributeNames {
                let text = lists[name, default: []].map(\.text).joined()
                attributes.written[name] = text.nilIfEmpty.map(DOTAttributes.Value.init)
            }
        }
        for index in painted.subgraphs.indices { set([:], in: &painted.subgraphs[index].attributes) }
        for index in painted.nodes.indices { set([:], in: &painted.nodes[index].attributes) }
        for index in painted.edges.indices { set([:], in: &painted.edges[index].attributes) }
        let title = heading.map(operations(forLabel:)) ?? []
        set(["_draw_": operations(for: page), "_ldraw_": title], in: &painted.subgraphs[0].attributes)
        painted.subgraphs[0].attributes.written["xdotversion"] = DOTAttributes.Value("1.7")
        for element in elements {
            switch element.origin {
            case .cluster(let index): set(lists(of: element), in: &painted.subgraphs[index].attributes)
            case .node(let index): set(lists(of: element), in: &painted.nodes[index].attributes)
            case .edge(let index): set(lists(of: element), in: &painted.edges[index].attributes)
            }
        }
        return painted
    }

    private func lists(of element: DrawnElement) -> [String: [DrawingOperation]] {
        func labels(_ role: MarkGroup.Role) -> [DrawingOperation] {
            element.groups.filter { $0.role == role }.flatMap(operations(forLabel:))
        }
        guard let main = element.main else { return [:] }
        func paint(_ part: ShapeMark.Part) -> [DrawingOperation] {
            main.shapes.filter { $0.part == part }.flatMap(operations(for:))
        }
        guard main.role == .edge else {
            return ["_draw_": paint(.body), "_ldraw_": text(of: main) + labels(.nodeLabel)]
        }
        return [
            "_draw_": paint(.line), "_tdraw_": paint(.startHead), "_hdraw_": paint(.endHead),
            "_ldraw_": labels(.edgeLabel), "_tldraw_": labels(.startLabel), "_hldraw_": labels(.endLabel),
        ]
    }

    private func operations(forLabel group: MarkGroup) -> [DrawingOperation] {
        group.shapes.flatMap(operations(for:)) + text(of: group)
    }

    /// A shape's letter is a capital if it is filled.
    private func operations(for mark: ShapeMark) -> [DrawingOperation] {
        let stroke = mark.stroke.flatMap { $0.width > 0 ? $0 : nil }
        let fill = mark.fill.flatMap { $0.opacity > 0 ? $0 : nil }
        let outline: DrawingOperation =
            switch Primitive(mark) {
            case .polygon(let points): .points(fill == nil ? "p" : "P", points.dropLast().map(placed))
            case .polyline(let points): .points("L", points.map(placed))
            case .spline(let path): .points(fill == nil ? "b" : "B", path.splinePoints.map(placed))
            case .ellipse(let frame):
                .ellipse(
                    isFilled: fill != nil, center: placed(frame.center),
                    radii: XYPosition(x: frame.width / 2, y: frame.height / 2))
            }
        let styles =
            stroke.map { ["setlinewidth(\($0.width.roundedToHundredths.shortText))", Self.name(ofDash: $0.dash)] } ?? []
        return styles.map(DrawingOperation.style) + [.color(isFill: false, (stroke?.color ?? .transparent).hexText)]
            + (fill.map { [.color(isFill: true, $0.hexText)] } ?? []) + [outline]
    }

    private func text(of group: MarkGroup) -> [DrawingOperation] {
        group.texts.flatMap(\.setRuns).flatMap { run -> [DrawingOperation] in
            let boldBit = run.isBold ? 1 : 0
            let italicBit = run.isItalic ? 2 : 0
            let middle = placed(run.origin + XYPosition(x: run.width / 2, y: 0))
            return [
                .font(size: run.fontSize, name: run.family ?? picture.fontName),
                .color(isFill: false, run.color.hexText),
                .fontFlags(Double(boldBit | italicBit)), .text(run.text, at: middle, alignment: 0, width: run.width),
            ]
        }
    }

    private static func name(ofDash dash: [Double]) -> String {
        dash.first.map { $0 <= 2 ? "dotted" : "dashed" } ?? "solid"
    }
}
