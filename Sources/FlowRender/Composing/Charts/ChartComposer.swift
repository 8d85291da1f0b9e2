import FlowLayout
import FlowModel

/// A chart that can draw itself. Each kind adopts this beside its drawing.
protocol DrawableChart: Chart, ComposableDiagram {
    /// Its items, which tell the language of its text.
    var items: [ChartItem] { get }

    func draw(on canvas: inout ChartCanvas)
}

extension DrawableChart {
    func composer(options: RenderOptions) throws -> any Composer { try ChartComposer(self, options: options) }
}

/// Composes any chart. It has marks, and no boxes or lines.
struct ChartComposer: Composer {
    private(set) var context: ComposingContext
    private var marks: [ChartMark] = []
    private let chart: any DrawableChart

    init(_ chart: any DrawableChart, options: RenderOptions) throws {
        var hints = HanLanguage.Hints()
        for item in chart.items { hints.read(item.label) }
        context = try ComposingContext(options, picture: chart.picture, hints: hints)
        self.chart = chart
    }

    mutating func arrange(monitor: LayoutMonitor?, timer: StepTimer?) throws {
        var canvas = ChartCanvas(context, colors: chart.basis.colors)
        chart.draw(on: &canvas)
        marks = canvas.marks
        let bounds = FlowRect(enclosing: marks.lazy.map(\.frame)) ?? .zero
        guard Limits.allows(bounds.width), Limits.allows(bounds.height) else {
            throw FlowError(.badInput, "the chart is too large; \(Limits.coordinateMessage)")
        }
        try context.finishMeasuring()
        context.warnings += [canvas.warning].compactMap(\.self) + context.warnings(ofWidth: bounds.width)
    }

    var metrics: DocumentMetrics { DocumentMetrics(nodes: [], edgeLabels: []) }

    func arrangement() -> any Arrangement {
        PartsArrangement(marks: marks, kind: type(of: chart).kind, labels: context.labels)
    }

    func flowDocument(for editor: Editor?) throws -> (document: FlowDocument, warning: Diagnostic?) {
        (try chart.flowDocument, nil)
    }
}
