import FlowLayout
import FlowModel

extension Packet: DrawableChart {
    var items: [ChartItem] { fields.map(\.item) }

    func draw(on canvas: inout ChartCanvas) {
        // A wider picture may spare some names their notes.
        let widths = [min(canvas.room, PacketDrawing.usualWidth), canvas.room]
        let drawings = widths.map { PacketDrawing(self, width: $0, canvas: canvas) }
        drawings.min { $0.noteCount < $1.noteCount }?.draw(on: &canvas)
    }
}

/// A field is one shape with one name, however many rows it takes.
private struct PacketDrawing {
    private struct Field {
        /// Rows as they are drawn, and columns of bits. The end is past the last bit.
        let rows: ClosedRange<Int>
        let start: Int
        let end: Int
        /// Nil if it has no room, and is given in a note.
        var name: ChartText?
    }

    static let usualWidth: Double = 832
    private static let widestBit: Double = 56
    /// A longer field is drawn with this many rows, and says how long it is.
    private static let mostRows: Int = 4
    private static let mostLines: Double = 3
    private static let padding: Double = 3
    private static let tints: [Int] = [0, 2, 1, 4, 5]

    private let packet: Packet
    private let bitWidth: Double
    private let numberHeight: Double
    private var rowHeight: Double
    private var fields: [Field] = []

    var noteCount: Int { fields.count { $0.name == nil } }

    init(_ packet: Packet, width: Double, canvas: ChartCanvas) {
        self.packet = packet
        let perRow = packet.bitsPerRow
        bitWidth = max(1, min(Self.widestBit, (width - 1) / Double(perRow)).rounded(.down))
        numberHeight = packet.showsBits ? canvas.text(words: "0", .tiny).height : 0
        rowHeight = 0
        var last = (row: 0, drawn: 0)
        for (item, bits) in packet.fields {
            let (firstRow, lastRow) = (bits.lowerBound / perRow, bits.upperBound / perRow)
            let top = last.drawn + min(firstRow - last.row, 2)
            last = (lastRow, top + min(lastRow - firstRow, Self.mostRows - 1))
            var field = Field(
                rows: top...last.drawn, start: bits.lowerBound % perRow, end: bits.upperBound % perRow + 1)
            let label = item.label.followed(by: lastRow - firstRow < Self.mostRows ? [] : ["(\(bits.count) bits)"])
            let room = Double(areaOfName(in: field).columns.count) * bitWidth - 2 * Self.padding
            field.name = [ChartCanvas.Manner.plain, .small, .tiny].lazy.map { canvas.text(label, $0, within: room) }
                .first { $0.width <= room + 1 && $0.height <= Self.mostLines * canvas.lineHeight }
            fields.append(field)
        }
        rowHeight = (max(fields.compactMap(\.name).tallest, 1.5 * canvas.em) + numberHeight + 4 * Self.padding)
            .rounded()
    }

    /// Its whole rows, or else the longer of its pieces.
    private func areaOfName(in field: Field) -> (columns: Range<Int>, rows: ClosedRange<Int>) {
        let (top, bottom) = (field.rows.lowerBound, field.rows.upperBound)
        guard top < bottom else { return (field.start..<field.end, field.rows) }
        let whole = (top + (field.start > 0 ? 1 : 0), bottom - (field.end < packet.bitsPerRow ? 1 : 0))
        if whole.0 <= whole.1 { return (0..<packet.bitsPerRow, whole.0...whole.1) }
        return packet.bitsPerRow - field.start >= field.end
            ? (field.start..<packet.bitsPerRow, top...top) : (0..<field.end, bottom...bottom)
    }

    private func corner(_ column: Int, _ row: Int) -> XYPosition {
        point(Double(column) * bitWidth, Double(row) * rowHeight)
    }

    /// A field that ends in the next row before its own start falls into two pieces.
    private func outlines(of field: Field) -> [FlowPath] {
        let (top, bottom, width) = (field.rows.lowerBound, field.rows.upperBound, packet.bitsPerRow)
        func box(_ left: Int, _ right: Int, _ row: Int) -> FlowPath {
            FlowShape.rectangle.outline(in: FlowRect(spanning: corner(left, row), corner(right, row + 1)))
        }
        if top == bottom { return [box(field.start, field.end, top)] }
        if bottom == top + 1, field.end <= field.start {
            return [box(field.start, width, top), box(0, field.end, bottom)]
        }
        let corners = [
            (field.start, top), (width, top), (width, bottom), (field.end, bottom), (field.end, bottom + 1),
            (0, bottom + 1),
            (0, top + 1), (field.start, top + 1),
        ]
        return [FlowPath(through: corners.map(corner))]
    }

    func draw(on canvas: inout ChartCanvas) {
        var notes: [ChartItem] = []
        for (index, (field, (item, bits))) in zip(fields, packet.fields).enumerated() {
            let ink = Ink.series(Self.tints[index % Self.tints.count]).light
            for (piece, outline) in outlines(of: field).enumerated() {
                canvas.fill(outline, as: "field", id: item.id, with: ink, border: ChartLine(.axis))
                let range = bits.count == 1 ? "bit \(bits.lowerBound)" : "bits \(bits.lowerBound) to \(bits.upperBound)"
                if piece == 0 { canvas.describe(item.called("field"), facts: ["takes": range]) }
            }
            let area = areaOfName(in: field)
            let frame = FlowRect(
                spanning: corner(area.columns.lowerBound, area.rows.lowerBound),
                corner(area.columns.upperBound, area.rows.upperBound + 1))
            if field.name == nil { notes.append(item) }
            let name = field.name ?? canvas.text(words: Self.sign(ofNote: notes.count), .tiny)
            if name.width <= frame.width {
                canvas.write(name, as: "label", id: item.id, at: frame.center + point(0, numberHeight / 3), on: ink)
            }
            if packet.showsBits { drawNumbers(of: field, bits: bits, id: item.id, ink: ink, on: &canvas) }
        }
        var top = corner(0, (fields.last?.rows.upperBound ?? 0) + 1).y + 3 * Self.padding
        for (index, item) in notes.enumerated() {
            let sign = canvas.write(
                canvas.text(words: Self.sign(ofNote: index + 1)), as: "note", id: item.id, at: point(0, top),
                anchor: .topLeft, ink: .mutedText)
            let indent = max(sign.width, 2 * canvas.em) + Self.padding
            let text = canvas.text(
                item.label, .small, within: corner(packet.bitsPerRow, 0).x - indent, alignment: .left)
            top =
                max(
                    sign.maxY,
                    canvas.write(text, as: "note", id: item.id, at: point(indent, top), anchor: .topLeft).maxY)
                + Self.padding
        }
    }

    private static func sign(ofNote number: Int) -> String { "(\(number))" }

    /// A field's first and last bit stand in its corners, where they have room.
    private func drawNumbers(
        of field: Field, bits: ClosedRange<Int>, id: String, ink: Ink, on canvas: inout ChartCanvas
    ) {
        let isInOneRow = field.rows.count == 1
        let first = canvas.text(words: String(bits.lowerBound), .tiny)
        let last = canvas.text(words: String(bits.upperBound), .tiny)
        var room = Double((isInOneRow ? field.end : packet.bitsPerRow) - field.start) * bitWidth - 2 * Self.padding
        guard first.width <= room else { return }
        let start = corner(field.start, field.rows.lowerBound) + point(bits.count == 1 ? bitWidth / 2 : Self.padding, 2)
        canvas.write(
            first, as: "tick", id: id, at: start, anchor: bits.count == 1 ? .top : .topLeft, ink: .mutedText, on: ink)
        room = isInOneRow ? room - first.width - Self.padding : Double(field.end) * bitWidth - 2 * Self.padding
        guard bits.count > 1, last.width <= room else { return }
        canvas.write(
            last, as: "tick", id: id, at: corner(field.end, field.rows.upperBound) + point(-Self.padding, 2),
            anchor: .topRight, ink: .mutedText, on: ink)
    }
}
