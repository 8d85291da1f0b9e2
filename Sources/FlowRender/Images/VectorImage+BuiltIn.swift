import FlowModel

extension VectorImage {
    /// The icons that Mermaid's architecture diagrams have without any pack, as lines on a square of 24.
    private static let builtInPaths: [String: String] = [
        "cloud": "M6.5 19a4.75 4.75 0 0 1-.4-9.48 6.2 6.2 0 0 1 12.1.55A4.5 4.5 0 0 1 17.7 19z",
        "database":
            "M4 5.5a8 3 0 0 1 16 0a8 3 0 0 1-16 0v13a8 3 0 0 0 16 0v-13M4 9.9a8 3 0 0 0 16 0M4 14.2a8 3 0 0 0 16 0",
        "disk": "M5.5 2h13a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2h-13a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2z"
            + "M6.6 10.4a5.4 5.4 0 0 1 10.8 0a5.4 5.4 0 0 1-10.8 0zM12 10.4h.01M10.6 13.2L7.4 19M17.2 19h.01",
        "internet":
            "M2 12a10 10 0 0 1 20 0a10 10 0 0 1-20 0zM12 2a4.6 10 0 0 1 0 20a4.6 10 0 0 1 0-20zM2.8 8.4h18.4M2.8 15.6h18.4",
        "server":
            "M4.5 2.5h15a2 2 0 0 1 2 2v15a2 2 0 0 1-2 2h-15a2 2 0 0 1-2-2v-15a2 2 0 0 1 2-2zM2.5 8.8h19M2.5 15.2h19"
            + "M6.2 5.7h.01M6.2 12h.01M6.2 18.3h.01M12 5.7h6M12 12h6M12 18.3h6",
    ]
    private static let builtInLine: Double = 1.6

    static func builtIn(_ name: String) -> VectorImage? {
        guard let data = builtInPaths[name] else { return nil }
        var shape = Shape(contours: PathData(data).contours)
        (shape.stroke, shape.strokeWidth, shape.hasRoundCaps) = (.current(opacity: 1), builtInLine, true)
        let box = FlowRect(x: 0, y: 0, width: 24, height: 24)
        return VectorImage(viewBox: box, size: box.size, shapes: [shape])
    }
}
