import FlowModel

/// Finds the items near a place, through a grid of cells that is hashed into a fixed table.
package struct SpatialIndex {
    private let cellSize: Double
    private var heads: [Int32]
    private var entries: [(item: Int32, next: Int32)] = []
    /// Items that would fill too many cells, and are offered to every query instead.
    private var oversized: [Int32] = []
    private static let mostCells: Int = 1024

    package init(cellSize: Double, capacity: Int) {
        self.cellSize = max(cellSize, 1)
        heads = Array(repeating: -1, count: 1 << (Int.bitWidth - max(16, 4 * capacity).leadingZeroBitCount))
    }

    /// An empty index whose cells suit boxes like these, with room for them and `others` more.
    init(fitting boxes: [FlowRect], others: Int = 0) {
        let sample = stride(from: 0, to: boxes.count, by: 1 + boxes.count / 64).map {
            max(boxes[$0].width, boxes[$0].height)
        }.sorted()
        self.init(
            cellSize: max(48, 1.5 * (sample.isEmpty ? 0 : sample[sample.count / 2])), capacity: boxes.count + others)
    }

    /// An index of boxes by their places in the list.
    package init(of boxes: [FlowRect]) {
        self.init(fitting: boxes)
        for (item, box) in boxes.enumerated() { insert(item, in: box) }
    }

    package mutating func insert(_ item: Int, in box: FlowRect) {
        guard let (columns, rows) = cells(of: box) else { return oversized.append(Int32(item)) }
        for row in rows {
            for column in columns {
                let slot = slot(column, row)
                entries.append((Int32(item), heads[slot]))
                heads[slot] = Int32(entries.count - 1)
            }
        }
    }

    /// Inserts a line into only the cells along it.
    package mutating func insert(_ item: Int, from a: XYPosition, to b: XYPosition) {
        for piece in pieces(from: a, to: b) { insert(item, in: piece) }
    }

    /// Whether an item near the box passes a test. The test may see an item twice, and items that are not near.
    func contains(near box: FlowRect, where test: (Int) -> Bool) -> Bool {
        if oversized.contains(where: { test(Int($0)) }) { return true }
        guard let (columns, rows) = cells(of: box) else { return entries.contains { test(Int($0.item)) } }
        for row in rows {
            for column in columns {
                var entry = heads[slot(column, row)]
                while entry >= 0 {
                    if test(Int(entries[Int(entry)].item)) { return true }
                    entry = entries[Int(entry)].next
                }
            }
        }
        return false
    }

    func forEach(near box: FlowRect, _ body: (Int) -> Void) {
        _ = contains(near: box) { item in
            body(item)
            return false
        }
    }

    func contains(along a: XYPosition, _ b: XYPosition, where test: (Int) -> Bool) -> Bool {
        pieces(from: a, to: b).contains { contains(near: $0, where: test) }
    }

    /// The lowest item near a box that passes a test.
    package func first(near box: FlowRect, where test: (Int) -> Bool) -> Int? {
        var lowest: Int?
        forEach(near: box) { if $0 < lowest ?? .max, test($0) { lowest = $0 } }
        return lowest
    }

    /// An item that passes a test, from as near to the start of a line as there is one.
    package func first(along a: XYPosition, _ b: XYPosition, where test: (Int) -> Bool) -> Int? {
        for piece in pieces(from: a, to: b) {
            if let item = first(near: piece, where: test) { return item }
        }
        return nil
    }

    private func pieces(from a: XYPosition, to b: XYPosition) -> some Sequence<FlowRect> {
        let count = Int((a.distance(to: b) / cellSize).clamped(1, 4096))
        return (0..<count).lazy.map { piece in
            FlowRect(
                spanning: a.moved(toward: b, by: Double(piece) / Double(count)),
                a.moved(toward: b, by: Double(piece + 1) / Double(count)))
        }
    }

    private func cells(of box: FlowRect) -> (ClosedRange<Int>, ClosedRange<Int>)? {
        func span(_ low: Double, _ high: Double) -> ClosedRange<Int> {
            let first = Int((low / cellSize).clamped(-1e15, 1e15).rounded(.down))
            return first...max(first, Int((high / cellSize).clamped(-1e15, 1e15).rounded(.down)))
        }
        let columns = span(box.x, box.maxX)
        let rows = span(box.y, box.maxY)
        return Double(columns.count) * Double(rows.count) <= Double(Self.mostCells) ? (columns, rows) : nil
    }

    private func slot(_ column: Int, _ row: Int) -> Int { (column &+ row &* 92_821) & (heads.count - 1) }
}
