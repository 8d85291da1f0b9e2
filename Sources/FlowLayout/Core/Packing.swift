import FlowModel

/// Packs boxes into a page-like shape, and returns their top left corners.
///
/// Boxes go on shelves; a short box is stacked under the one before it while there is room, and fills a hole under an earlier
/// one before it starts a new shelf. They keep their order, unless the page is much smaller with the tallest first.
func pack(_ sizes: [FlowSize], spacing: Double, within widthLimit: Double = .infinity) -> [XYPosition] {
    guard sizes.count > 1 else { return sizes.map { _ in .zero } }
    let tallestFirst = sizes.indices.sorted { (sizes[$0].height / 40).rounded() > (sizes[$1].height / 40).rounded() }
    let area = sizes.reduce(0) { $0 + ($1.width + spacing) * ($1.height + spacing) }
    let widest = sizes.reduce(0) { max($0, $1.width) }
    let mostHoles = 32
    let worthOfOrder = sizes.count <= 12 ? 2 : 1.2

    func shelve(_ order: [Int], within limit: Double) -> (corners: [XYPosition], cost: Double) {
        var corners = [XYPosition](repeating: .zero, count: sizes.count)
        var (shelf, width) = (FlowRect(x: 0, y: 0, width: -spacing, height: 0), 0.0)
        var column = FlowRect.zero
        /// The earlier columns of this shelf, each with what it holds so far.
        var closed: [FlowRect] = []
        for index in order {
            let size = sizes[index]
            let isShelfFull = shelf.width + spacing + size.width > limit
            if isShelfFull,
                let hole = closed.prefix(mostHoles).firstIndex(where: {
                    $0.maxY + spacing + size.height <= shelf.maxY && size.width <= $0.width + spacing / 4
                })
            {
                corners[index] = XYPosition(x: closed[hole].x, y: closed[hole].maxY + spacing)
                closed[hole].height += spacing + size.height
                continue
            }
            if column.maxY + spacing + size.height <= shelf.maxY, column.x + size.width <= limit {
                corners[index] = XYPosition(x: column.x, y: column.maxY + spacing)
                column = column.union(FlowRect(origin: corners[index], size: size))
            } else {
                if column.width > 0 { closed.append(column) }
                if isShelfFull {
                    closed = []
                    shelf = FlowRect(x: 0, y: shelf.maxY + spacing, width: -spacing, height: 0)
                }
                corners[index] = XYPosition(x: shelf.width + spacing, y: shelf.y)
                column = FlowRect(origin: corners[index], size: size)
            }
            shelf.width = column.maxX.rounded(.up)
            shelf.height = max(shelf.height, size.height.rounded(.up))
            width = max(width, shelf.width)
        }
        return (corners, costOfPage(width: width, height: shelf.maxY))
    }
    func best(_ order: [Int]) -> (corners: [XYPosition], cost: Double) {
        let trials = [0.8, 0.9, 1, 1.1, 1.25, 1.5, 2].map {
            shelve(order, within: max(widest, min(widthLimit - 1, (area * pageRatio).squareRoot() * $0)) + 1)
        }
        return trials.min { $0.cost < $1.cost } ?? ([], 0)
    }
    let (written, sorted) = (best(Array(sizes.indices)), best(tallestFirst))
    return written.cost <= worthOfOrder * sorted.cost ? written.corners : sorted.corners
}

/// Sets boxes of about one size in rows and columns, in their order. Nil if they differ too much for that.
func packInGrid(_ sizes: [FlowSize], spacing: Double, within widthLimit: Double) -> [XYPosition]? {
    let cell = sizes.reduce(FlowSize.zero) {
        FlowSize(width: max($0.width, $1.width), height: max($0.height, $1.height))
    }
    let leastShareOfCell = 0.5
    guard sizes.count > 2,
        sizes.allSatisfy({ $0.width >= leastShareOfCell * cell.width && $0.height >= leastShareOfCell * cell.height })
    else { return nil }
    let pitch = FlowSize(width: cell.width + spacing, height: cell.height + spacing)
    func cost(columns: Int) -> Double {
        let rows = (sizes.count + columns - 1) / columns
        return costOfPage(width: Double(columns) * pitch.width, height: Double(rows) * pitch.height)
    }
    let most = Int(((widthLimit + spacing) / max(pitch.width, 1)).clamped(1, Double(sizes.count)))
    let columns = (1...most).min { cost(columns: $0) < cost(columns: $1) } ?? 1
    var corners: [XYPosition] = []
    var top = 0.0
    for first in stride(from: 0, to: sizes.count, by: columns) {
        let row = sizes[first...].prefix(columns)
        let height = row.reduce(0) { max($0, $1.height) }
        for (column, size) in row.enumerated() {
            corners.append(
                XYPosition(
                    x: Double(column) * pitch.width + (cell.width - size.width) / 2, y: top + (height - size.height) / 2
                ))
        }
        top += height + spacing
    }
    return corners
}

/// The width of the page that packing aims for, for each unit of its height.
private let pageRatio: Double = 1.5

/// The area of the smallest such page that holds a box, and twice the box's own.
private func costOfPage(width: Double, height: Double) -> Double {
    let page = max(width, height * pageRatio)
    return page * page / pageRatio + 2 * width * height
}
