import FlowLayout
import FlowModel

/// Moves straight lines onto whole device pixels, where they are sharp.
struct PixelGrid {
    /// From flow coordinates to device pixels.
    let transform: Viewport

    /// A picture that is scaled down has no sharp lines to keep, and snapping would distort it.
    private var isActive: Bool { transform.zoom >= 0.75 }

    /// - Parameter offset: 0.5 for the middle of a pixel, and 0 for its corner.
    func snap(_ point: XYPosition, offset: Double = 0) -> XYPosition {
        guard isActive else { return point }
        let pixel = transform.picturePoint(of: point)
        func snap(_ value: Double) -> Double { (value - offset + 0.5).rounded(.down) + offset }
        return transform.flowPoint(of: XYPosition(x: snap(pixel.x), y: snap(pixel.y)))
    }

    func snap(_ frame: FlowRect) -> FlowRect {
        FlowRect(spanning: snap(frame.origin), snap(XYPosition(x: frame.maxX, y: frame.maxY)))
    }

    /// Snaps a line that runs along the axes. Any other would only get kinks.
    func snap(_ path: FlowPath, width: Double) -> FlowPath {
        func isAligned(_ a: XYPosition, _ b: XYPosition) -> Bool { abs(a.x - b.x) < 0.02 || abs(a.y - b.y) < 0.02 }
        var from = path.start
        for segment in path.segments {
            let followsAxes =
                switch segment {
                case .line(let end): isAligned(from, end)
                case .quadratic(let control, let end): isAligned(from, control) && isAligned(control, end)
                case .cubic(let first, let second, let end): isAligned(from, first) && isAligned(second, end)
                }
            guard followsAxes else { return path }
            from = segment.end
        }
        let isOdd = max(1, (width * transform.zoom).rounded()).truncatingRemainder(dividingBy: 2) == 1
        return path.mapPoints { snap($0.roundedToHundredths, offset: isOdd ? 0.5 : 0) }
    }
}
