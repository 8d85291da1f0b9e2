import FlowModel

/// The grid that positions lie on.
struct SnapGrid {
    let pitch: Double
    /// The point of a node that its position names, where that is not its top left corner.
    var origins: [Int: NodeOrigin] = [:]

    /// A node's frame at the nearest place on the grid.
    func snapped(_ frame: FlowRect, of node: Int) -> FlowRect {
        let position = frame.origin + (origins[node]?.offset(in: frame.size) ?? .zero)
        return frame.offset(by: XYPosition(x: nearest(position.x), y: nearest(position.y)) - position)
    }

    /// The least whole number of cells that is as long.
    func covering(_ length: Double) -> Double { (length / pitch - 1e-9).rounded(.up) * pitch }

    /// The least frame on the grid that holds a box.
    func covering(_ box: FlowRect) -> FlowRect {
        FlowRect(
            spanning: XYPosition(x: -covering(-box.x), y: -covering(-box.y)),
            XYPosition(x: covering(box.maxX), y: covering(box.maxY)))
    }

    /// The spacings at which nodes of the usual size follow each other in whole cells, so that gaps stay even.
    func spacing(_ options: LayoutOptions, for nodes: [Problem.Box]) -> LayoutOptions {
        let sizes = nodes.filter { !$0.isGroup }.map(\.size)
        guard !sizes.isEmpty else { return options }
        let width = sizes.map(\.width).sorted()[sizes.count / 2]
        let height = sizes.map(\.height).sorted()[sizes.count / 2]
        let (along, across) = options.direction?.sourceSide.isLateral == true ? (width, height) : (height, width)
        var options = options
        options.layerSpacing = covering(along + max(pitch, options.layerSpacing)) - along
        options.nodeSpacing = covering(across + max(pitch, options.nodeSpacing)) - across
        return options
    }

    /// Halves always go the same way, so that equal gaps stay equal on both sides of the origin.
    private func nearest(_ value: Double) -> Double { (value / pitch + 0.5 + 1e-6).rounded(.down) * pitch }
}
