import FlowModel

/// A frame for each box of some ``Parts`` and a route for each line, as precise as a document stores them.
package struct PartPlacement: Sendable {
    package var frames: [FlowRect]
    package var routes: [EdgeRoute]
    /// Of everything, with the labels.
    package var size: FlowSize = .zero

    package init(frames: [FlowRect], routes: [EdgeRoute]) {
        self.frames = frames
        self.routes = routes
    }
}

extension StyledSequence {
    /// - Parameter metrics: Those of its boxes and lines.
    /// - Throws: `FlowError` if the script and the parts do not agree.
    package func placement(with metrics: DocumentMetrics) throws -> PartPlacement {
        let problem = try SequenceProblem(self, metrics: metrics)
        let drawing = SequenceLayout.draw(problem)
        let frames = zip(parts.boxes, drawing.frames).map { box, frame in
            let rounded = FlowSize(width: frame.width.roundedToHundredths, height: frame.height.roundedToHundredths)
            let own = FlowSize(width: box.statedWidth ?? frame.width, height: box.statedHeight ?? frame.height)
            return FlowRect(origin: frame.origin.roundedToHundredths, size: box.role.has(.band) ? rounded : own)
        }
        let labels = zip(drawing.routes, problem.labels).compactMap { route, size in
            route.label.map { FlowRect(center: $0, size: size ?? .zero) }
        }
        var placement = PartPlacement(
            frames: frames, routes: drawing.routes.map { $0.mapPoints(\.roundedToHundredths) })
        placement.size = FlowRect(enclosing: drawing.frames + labels)?.size ?? .zero
        guard Limits.allows(placement.size.width), Limits.allows(placement.size.height) else {
            throw FlowError(.badInput, "the layout is too large; \(Limits.coordinateMessage)")
        }
        return placement
    }
}
