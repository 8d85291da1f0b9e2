import FlowLayout
import FlowMarks
import FlowModel
import FlowRender

/// Finds the faults of a chart: text on other text, under a line or a shape's edge, or hard to read.
struct ChartChecks {
    /// A line of text is taller than its letters, so this much of its box may be touched.
    private static let slack: Double = 1.5

    private let marks: [SceneMark]
    private let frames: SpatialIndex

    init(_ scene: Scene) {
        marks = scene.marks.filter { !$0.identity.isBackdrop }
        frames = SpatialIndex(of: marks.map { $0.frame.expanded(by: 1) })
    }

    func faults() -> [CheckReport.Fault] {
        var outlines: [Int: [XYPosition]] = [:]
        var faults: [CheckReport.Fault] = []
        for (index, mark) in marks.enumerated() {
            guard let label = mark.label else { continue }
            let inner = mark.frame.expanded(by: -Self.slack)
            let other = frames.first(near: inner) { other in
                guard other != index, marks[other].frame.expanded(by: 1).intersects(inner) else { return false }
                guard let shape = marks[other].shape else {
                    return other < index && marks[other].frame.intersects(inner)
                }
                let outline = outlines[other] ?? shape.path.flattened() + (shape.fill == nil ? [] : [shape.path.start])
                outlines[other] = outline
                return outline.polylineMeets(inner)
                    || (other > index && shape.fill != nil && outline.polygonContains(inner.center))
            }
            let clash = other.map {
                (CheckReport.Fault.Kind.labelClash, "clashes with " + marks[$0].identity.called(marks[$0].label?.text))
            }
            for (kind, predicate) in [clash].compactMap(\.self) + label.faults {
                faults.append(
                    CheckReport.Fault(kind, .node(mark.identity.id), "\(mark.identity.called(label.text)) \(predicate)")
                )
            }
        }
        return CheckReport.Fault.Kind.allCases.flatMap { kind in faults.filter { $0.kind == kind } }
    }
}
