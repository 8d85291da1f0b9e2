import FlowMarks
import FlowModel
import FlowRender

/// What is painted, as the operations of Graphviz's xdot format in their JSON form.
struct DrawingOperations {
    let drawing: GraphvizDrawing

    var ofPage: [(key: String, value: JSONValue)] {
        let page = operations(for: drawing.page)
        return lists([("_draw_", page), ("_ldraw_", drawing.heading.map(operations(forLabel:)) ?? [])]) + [
            ("xdotversion", "1.7")
        ]
    }

    func of(_ element: DrawnElement) -> [(key: String, value: JSONValue)] {
        func labels(_ roles: MarkGroup.Role...) -> [JSONValue] {
            element.groups.filter { roles.contains($0.role) }.flatMap(operations(forLabel:))
        }
        guard let main = element.main else { return [] }
        func paint(_ part: ShapeMark.Part) -> [JSONValue] {
            main.shapes.filter { $0.part == part }.flatMap(operations(for:))
        }
        guard main.role == .edge else {
            return lists([("_draw_", paint(.body)), ("_ldraw_", text(of: main) + labels(.nodeLabel))])
        }
        return lists([
            ("_draw_", paint(.line)), ("_tdraw_", paint(.startHead)), ("_hdraw_", paint(.endHead)),
            ("_ldraw_", labels(.edgeLabel)), ("_tldraw_", labels(.startLabel)), ("_hldraw_", labels(.endLabel)),
        ])
    }

    private func lists(_ all: [(key: String, operations: [JSONValue])]) -> [(key: String, value: JSONValue)] {
        all.filter { !$0.operations.isEmpty }.map { ($0.key, .array($0.operations)) }
    }

    private func operations(forLabel group: MarkGroup) -> [JSONValue] {
        group.shapes.flatMap(operations(for:)) + text(of: group)
    }

    /// A shape's letter is a capital if it is filled.
    private func operations(for mark: ShapeMark) -> [JSONValue] {
        let stroke = mark.stroke.flatMap { $0.width > 0 ? $0 : nil }
        let fill = mark.fill.flatMap { $0.opacity > 0 ? $0 : nil }
        func shape(_ letter: String, _ key: String, _ value: JSONValue) -> JSONValue {
            .object(JSONObject([("op", .string(fill == nil ? letter : letter.uppercased())), (key, value)]))
        }
        let outline =
            switch Primitive(mark) {
            case .polygon(let points): shape("p", "points", .array(points.dropLast().map(pair)))
            case .polyline(let points): shape("L", "points", .array(points.map(pair)))
            case .spline(let path): shape("b", "points", .array(path.splinePoints.map(pair)))
            case .ellipse(let frame):
                shape(
                    "e", "rect",
                    .array((pair(frame.center).array ?? []) + [frame.width / 2, frame.height / 2].map(number)))
            }
        let styles =
            stroke.map { ["setlinewidth(\($0.width.roundedToHundredths.shortText))", Self.name(ofDash: $0.dash)] } ?? []
        return styles.map { ["op": "S", "style": .string($0)] } + [color("c", stroke?.color ?? .transparent)]
            + (fill.map { [color("C", $0)] } ?? []) + [outline]
    }

    private func text(of group: MarkGroup) -> [JSONValue] {
        group.texts.flatMap(\.setRuns).flatMap { run -> [JSONValue] in
            let boldBit = run.isBold ? 1 : 0
            let italicBit = run.isItalic ? 2 : 0
            return [
                ["op": "F", "size": number(run.fontSize), "face": .string(run.family ?? drawing.picture.fontName)],
                color("c", run.color), ["op": "t", "fontchar": number(Double(boldBit | italicBit))],
                [
                    "op": "T", "pt": pair(run.origin + XYPosition(x: run.width / 2, y: 0)), "align": "c",
                    "width": number(run.width), "text": .string(run.text),
                ],
            ]
        }
    }

    private static func name(ofDash dash: [Double]) -> String {
        dash.first.map { $0 <= 2 ? "dotted" : "dashed" } ?? "solid"
    }

    private func color(_ letter: String, _ color: FlowColor) -> JSONValue {
        ["op": .string(letter), "grad": "none", "color": .string(color.hexText)]
    }

    private func pair(_ point: XYPosition) -> JSONValue {
        let placed = drawing.placed(point)
        return .array([placed.x, placed.y].map(number))
    }

    private func number(_ value: Double) -> JSONValue { JSONValue(value.roundedToHundredths) }
}
