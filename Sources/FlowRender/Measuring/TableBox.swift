import FlowModel

/// A table whose cells are measured, and whose columns and rows have their least sizes.
struct TableBox {
    struct Entry {
        let cell: FlowTable.Cell
        let rows: Range<Int>
        let columns: Range<Int>
        var content: ContentBox
    }

    let table: FlowTable
    let scale: Double
    private(set) var entries: [Entry] = []
    private var widths: [Double] = []
    private var heights: [Double] = []

    /// - Parameters:
    ///   - table: The table, which must be within the limits.
    ///   - scale: A factor on every length.
    ///   - width: The most that it should take, if its widest column can wrap.
    ///   - measure: Measures a cell's content, within a width if there is one.
    init(_ table: FlowTable, scale: Double, within width: Double?, measure: (FlowTable.Cell, Double?) -> ContentBox) {
        self.table = table
        self.scale = scale
        // For each column, the first row in which it is free.
        var freeFrom: [Int] = []
        for (row, cells) in table.rows.enumerated() {
            var column = 0
            for cell in cells {
                while column < freeFrom.count, freeFrom[column] > row { column += 1 }
                let (rows, columns) = (
                    row..<row + cell.rowSpan.clamped(1, table.rows.count - row),
                    column..<column + max(1, cell.columnSpan)
                )
                freeFrom += repeatElement(0, count: max(0, columns.upperBound - freeFrom.count))
                for covered in columns { freeFrom[covered] = max(freeFrom[covered], rows.upperBound) }
                entries.append(Entry(cell: cell, rows: rows, columns: columns, content: measure(cell, nil)))
                column = columns.upperBound
            }
        }
        sizeTracks(columnCount: freeFrom.count)
        if let width { rewrap(toFit: width, measure: measure) }
    }

    var size: FlowSize {
        FlowSize(
            width: max(total(of: widths), table.box.minimumSize.width.usableLength * scale),
            height: max(total(of: heights), table.box.minimumSize.height.usableLength * scale))
    }

    /// The room between a cell's frame and its content, across and down.
    func inset(of cell: FlowTable.Cell) -> FlowSize {
        // A thin border lies on the frame, and is shared with the neighbour.
        let border = max(0, cell.box.border.usableLength - 1)
        return FlowSize(
            width: (cell.padding.width.usableLength + border) * scale,
            height: (cell.padding.height.usableLength + border) * scale)
    }

    /// The frame of each entry when the table fills `frame`.
    ///
    /// Title bars keep their height, unless they are all that there is and nearly fill it.
    func frames(in frame: FlowRect) -> [FlowRect] {
        let body = table.rows.indices.filter { !table.rows[$0].contains(where: \.isHeader) }
        let xs = starts(of: widths, from: frame.x, length: frame.width, growing: Array(widths.indices))
        let barsGrow = body.isEmpty && frame.height < 2 * size.height
        let ys = starts(
            of: heights, from: frame.y, length: frame.height, growing: barsGrow ? Array(heights.indices) : body)
        return entries.map { entry in
            let x = xs[entry.columns.lowerBound]
            let y = ys[entry.rows.lowerBound]
            return FlowRect(
                x: x, y: y, width: xs[entry.columns.upperBound] - spacing - x,
                height: ys[entry.rows.upperBound] - spacing - y)
        }
    }

    private var spacing: Double { table.spacing.usableLength * scale }
    private var rim: Double { spacing + max(0, table.box.border.usableLength - (spacing > 0 ? 0 : 1)) * scale }

    private func total(of tracks: [Double]) -> Double {
        tracks.reduce(0, +) + spacing * Double(max(0, tracks.count - 1)) + 2 * rim
    }

    /// Where each track starts, and where one more would.
    private func starts(of tracks: [Double], from start: Double, length: Double, growing: [Int]) -> [Double] {
        var tracks = tracks
        let extra = max(0, length - total(of: tracks)) / Double(max(1, growing.count))
        for index in growing { tracks[index] += extra }
        return tracks.reduce(into: [start + rim]) { $0.append($0[$0.count - 1] + $1 + spacing) }
    }

    private mutating func sizeTracks(columnCount: Int) {
        let sizes = entries.map { entry in
            let inset = inset(of: entry.cell)
            let least = entry.cell.box.minimumSize
            return FlowSize(
                width: max(entry.content.size.width + 2 * inset.width, least.width.usableLength * scale),
                height: max(entry.content.size.height + 2 * inset.height, least.height.usableLength * scale))
        }
        widths = tracks(count: columnCount, needs: zip(entries, sizes).map { ($0.columns, $1.width) })
        heights = tracks(count: table.rows.count, needs: zip(entries, sizes).map { ($0.rows, $1.height) })
    }

    /// Narrow cells come first, and a wider one then shares out only what it still lacks.
    private func tracks(count: Int, needs: [(span: Range<Int>, length: Double)]) -> [Double] {
        var tracks = [Double](repeating: 0, count: count)
        for (span, length) in needs.sorted(by: { $0.span.count < $1.span.count }) {
            let lack = length - tracks[span].reduce(0, +) - spacing * Double(span.count - 1)
            guard lack > 0 else { continue }
            for index in span { tracks[index] += lack / Double(span.count) }
        }
        return tracks
    }

    /// Gives the widest column all that is spare or lacking, and wraps its cells anew.
    private mutating func rewrap(toFit width: Double, measure: (FlowTable.Cell, Double?) -> ContentBox) {
        guard let widest = widths.indices.max(by: { widths[$0] < widths[$1] }) else { return }
        let spare = width - total(of: widths)
        for index in entries.indices where entries[index].columns.contains(widest) {
            let entry = entries[index]
            let room = widths[entry.columns].reduce(spare, +) + spacing * Double(entry.columns.count - 1)
            entries[index].content = measure(entry.cell, room - 2 * inset(of: entry.cell).width)
        }
        sizeTracks(columnCount: widths.count)
    }
}
