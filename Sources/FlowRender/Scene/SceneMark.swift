import FlowLayout
import FlowMarks
import FlowModel

/// A shape or a text of a chart, as it is drawn.
package struct SceneMark: Sendable {
    package let identity: MarkIdentity
    package let frame: FlowRect
    /// It has one of these two.
    package var shape: ShapeMark?
    package var label: SceneLabel?

    var inkBounds: FlowRect { frame.expanded(by: (shape?.stroke?.width ?? 0) / 2) }
}

extension SceneResolver {
    func marks(in scheme: ColorScheme) -> [SceneMark] {
        arrangement.marks.map { mark in
            var resolved = SceneMark(identity: mark.identity, frame: mark.frame)
            switch mark.body {
            case .shape(let path, let fill, let line):
                let pen = line.map { Pen(color: scheme.color(of: $0.ink), width: $0.width, dash: $0.dash) }
                resolved.shape = ShapeMark(path: path, fill: fill.map(scheme.color), stroke: pen)
            case .text(let text, let ink, let backdrop):
                let colors = LabelColors(
                    usual: scheme.color(of: ink), backdrop: scheme.color(of: backdrop).over(scheme.page),
                    line: scheme.color(of: .axis))
                resolved.label = label(text.box, of: text.content, in: mark.frame, scheme: scheme, colors: colors)
            }
            return resolved
        }
    }
}
