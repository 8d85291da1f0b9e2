import FlowLayout
import FlowModel

/// Widens the spacings of a layout until it has a shape that its file asks for.
struct Spreading {
    typealias Attempt = PageFitting.Attempt

    /// A side grows almost evenly with its spacing, so a few tries come close.
    private static var tries: Int { 3 }
    private static var widestSpacing: Double { 10_000 }

    let layOut: (LayoutOptions, DocumentMetrics) throws -> DocumentLayout<JSONValue, JSONValue>

    func spreading(_ first: Attempt, toAspectRatio ratio: Double) throws -> Attempt {
        let isWidened = first.layout.size.height > first.layout.size.width * ratio
        var best = first
        // Edges that spread sideways make their gaps grow, so the other side does not stay quite as it was.
        for _ in 0..<Self.tries {
            var size = best.layout.size
            if isWidened { size.width = size.height / ratio } else { size.height = size.width * ratio }
            best = try spreading(best, to: size)
        }
        return best
    }

    /// Keeps the shape, and stops when one side has the room's length.
    func spreading(_ first: Attempt, toFit room: FlowSize) throws -> Attempt {
        let size = first.layout.size
        let factor = min(room.width / max(1, size.width), room.height / max(1, size.height))
        return try spreading(first, to: FlowSize(width: size.width * factor, height: size.height * factor))
    }

    private func spreading(_ first: Attempt, to size: FlowSize) throws -> Attempt {
        let isSideways = first.layout.direction.sourceSide.isLateral
        let wide = try stretch(first, \.width, to: size.width, by: isSideways ? \.layerSpacing : \.nodeSpacing)
        return try stretch(wide, \.height, to: size.height, by: isSideways ? \.nodeSpacing : \.layerSpacing)
    }

    private func stretch(
        _ first: Attempt, _ side: KeyPath<FlowSize, Double>, to length: Double,
        by spacing: WritableKeyPath<LayoutOptions, Double>
    ) throws -> Attempt {
        var best = first
        var next = 2 * first.options[keyPath: spacing] + 10
        for _ in 0..<Self.tries where abs(best.layout.size[keyPath: side] - length) > length / 100 {
            guard first.layout.size[keyPath: side] < length else { break }
            var trial = best
            trial.options[keyPath: spacing] = next.clamped(first.options[keyPath: spacing], Self.widestSpacing)
            trial.layout = try layOut(trial.options, trial.metrics)
            let slope =
                (trial.layout.size[keyPath: side] - best.layout.size[keyPath: side])
                / (trial.options[keyPath: spacing] - best.options[keyPath: spacing])
            // A single row or column has no spacing to widen.
            guard slope > 0, slope.isFinite else { break }
            best = trial
            next = trial.options[keyPath: spacing] + (length - trial.layout.size[keyPath: side]) / slope
        }
        return best
    }
}
