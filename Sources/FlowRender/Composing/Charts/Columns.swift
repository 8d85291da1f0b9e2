import FlowModel

/// Columns of one width that wrap to the page. A section stays in one row if it can.
struct Columns {
    private static let bandPadding: FlowSize = FlowSize(width: 8, height: 6)
    private static let bandRadius: Double = 5

    let width: Double
    let gap: Double
    private(set) var rows: [Range<Int>] = []
    /// The section of each column.
    private let sections: [Int?]

    init(sections: [Int?], width: Double, gap: Double, room: Double) {
        self.sections = sections
        self.width = width
        self.gap = gap
        let most = max(1, Int((room + gap) / (width + gap)))
        let fewestRows = Self.rows(of: runs(in: sections.indices), most: most).count
        // The narrowest rows that are no more in number are the most even.
        let even = (1...most).first { Self.rows(of: runs(in: sections.indices), most: $0).count <= fewestRows }
        rows = Self.rows(of: runs(in: sections.indices), most: even ?? most)
    }

    func frame(of columns: Range<Int>, in row: Range<Int>, top: Double = 0, height: Double = 0) -> FlowRect {
        FlowRect(
            x: Double(columns.lowerBound - row.lowerBound) * (width + gap), y: top,
            width: Double(columns.count) * (width + gap) - gap, height: height)
    }

    func middle(of column: Int, in row: Range<Int>) -> Double { frame(of: column..<column + 1, in: row).center.x }

    /// Draws a band with its name over each section of a row, and returns their height.
    func drawSections(
        _ names: [ChartItem], over row: Range<Int>, top: Double, left: Double = 0, on canvas: inout ChartCanvas
    ) -> Double {
        let bands = runs(in: row).compactMap { run in
            sections[run.lowerBound].map { section in
                let room = frame(of: run, in: row).width - 2 * Self.bandPadding.width
                return (run: run, section: section, name: canvas.text(names[section].label, .strong, within: room))
            }
        }
        guard !bands.isEmpty else { return 0 }
        let height = bands.map(\.name).tallest + 2 * Self.bandPadding.height
        for (run, section, name) in bands {
            let band = frame(of: run, in: row, top: top, height: height).offset(by: point(left, 0))
            let ink = canvas.statedInk(section) ?? Ink.series(section).medium
            canvas.fill(band, radius: Self.bandRadius, as: "section", id: names[section].id, with: ink)
            let isFirst = run.lowerBound == 0 || sections[run.lowerBound - 1] != section
            if isFirst { canvas.describe(names[section].called("section")) }
            canvas.write(name, as: "label", id: names[section].id, at: band.center, on: ink)
        }
        return height
    }

    /// The stretches of columns that share a section.
    private func runs(in columns: Range<Int>) -> [Range<Int>] {
        let starts = columns.filter { $0 == columns.lowerBound || sections[$0] != sections[$0 - 1] }
        return zip(starts, starts.dropFirst() + [columns.upperBound]).map { $0..<$1 }
    }

    private static func rows(of runs: [Range<Int>], most: Int) -> [Range<Int>] {
        var rows: [Range<Int>] = []
        for run in runs {
            let parts = (run.count + most - 1) / most
            for part in 0..<parts {
                let start = run.lowerBound + (run.count * part + parts - 1) / parts
                let end = run.lowerBound + (run.count * (part + 1) + parts - 1) / parts
                if let last = rows.last, end - last.lowerBound <= most {
                    rows[rows.count - 1] = last.lowerBound..<end
                } else {
                    rows.append(start..<end)
                }
            }
        }
        return rows
    }
}
