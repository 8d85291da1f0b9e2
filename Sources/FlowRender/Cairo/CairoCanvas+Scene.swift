extension CairoCanvas {
    /// Paints the background, and each figure that is in view.
    func paint(_ scene: Scene, text method: CairoTextPainter.Method) throws {
        clear(to: scene.background)
        let textPainter = CairoTextPainter(canvas: self, method: method)
        for index in scene.figures.indices where shows(scene.figures[index].bounds) {
            for mark in scene.figures[index].marks { paint(mark) }
            guard let label = scene.figures[index].label else { continue }
            for part in label.parts { textPainter.paint(part, color: label.color) }
        }
        try checkStatus()
    }
}
