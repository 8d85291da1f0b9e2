import FlowMarks

extension CairoCanvas {
    /// Paints the background, and each group that is in view.
    func paint(_ picture: Picture, text method: CairoTextPainter.Method) throws {
        clear(to: picture.background)
        let textPainter = CairoTextPainter(canvas: self, method: method)
        let imagePainter = CairoImagePainter(canvas: self, paintsVectors: true)
        for index in picture.groups.indices where shows(picture.groups[index].bounds) {
            paint(run: picture.groups[index...index], with: textPainter, imagePainter)
        }
        try checkStatus()
    }

    /// Paints groups with one path for the matching marks of those that look alike, and one call for their glyphs.
    func paintInRuns(_ groups: ArraySlice<MarkGroup>) throws {
        let textPainter = CairoTextPainter(canvas: self, method: .glyphs)
        let imagePainter = CairoImagePainter(canvas: self, paintsVectors: false)
        var rest = groups
        while !rest.isEmpty {
            let run = rest.leadingRun
            paint(run: run, with: textPainter, imagePainter)
            rest = rest[run.endIndex...]
        }
        try checkStatus()
    }

    private func paint(
        run: ArraySlice<MarkGroup>, with textPainter: CairoTextPainter, _ imagePainter: CairoImagePainter
    ) {
        for (place, mark) in run[run.startIndex].shapes.enumerated() {
            paint(run.lazy.map { $0.shapes[place].path }, like: mark)
        }
        for index in run.indices {
            for image in run[index].images { imagePainter.paint(image) }
            for text in run[index].texts { textPainter.paint(text) }
        }
        textPainter.flush()
    }
}
