extension CairoCanvas {
    /// Paints the background, and each figure that is in view.
    func paint(_ scene: Scene, text method: CairoTextPainter.Method) throws {
        clear(to: scene.background)
        let textPainter = CairoTextPainter(canvas: self, method: method)
        let imagePainter = CairoImagePainter(canvas: self)
        for index in scene.figures.indices where shows(scene.figures[index].bounds) {
            paint(run: scene.figures[index...index], with: textPainter, imagePainter)
        }
        try checkStatus()
    }

    /// Paints figures with one path for the matching marks of those that look alike, and one call for their glyphs.
    func paintInRuns(_ figures: ArraySlice<Figure>) throws {
        let textPainter = CairoTextPainter(canvas: self, method: .glyphs)
        let imagePainter = CairoImagePainter(canvas: self)
        var rest = figures
        while !rest.isEmpty {
            let run = rest.leadingRun
            paint(run: run, with: textPainter, imagePainter)
            rest = rest[run.endIndex...]
        }
        try checkStatus()
    }

    private func paint(run: ArraySlice<Figure>, with textPainter: CairoTextPainter, _ imagePainter: CairoImagePainter) {
        for (place, mark) in run[run.startIndex].marks.enumerated() {
            paint(run.lazy.map { $0.marks[place].path }, like: mark)
        }
        for index in run.indices {
            guard let label = run[index].label else { continue }
            for image in label.placed.images { imagePainter.paint(image) }
            for part in label.parts { textPainter.paint(part) }
        }
        textPainter.flush()
    }
}
