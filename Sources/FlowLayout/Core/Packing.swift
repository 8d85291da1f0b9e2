import FlowModel

/// Packs boxes into a page-like shape, and returns their top left corners.
///
/// Boxes go on shelves; a short box is stacked under the one before it while there is room. They keep their order, unless
/// the page is much smaller with the tallest first.
func pack(_ sizes: [FlowSize], spacing: Double, within widthLimit: Double = .infinity) -> [XYPosition] {
    guard sizes.count > 1 else { return sizes.map { _ in .zero } }
    let tallestFirst = sizes.indices.sorted { (sizes[$0].height / 40).rounded() > (sizes[$1].height / 40).rounded() }
    let area = sizes.reduce(0) { $0 + ($1.width + spacing) * ($1.height + spacing) }
    let widest = sizes.reduce(0) { max($0, $1.width) }
    let pageRatio = 1.5
    let worthOfOrder = sizes.count <= 12 ? 2 : 1.2

    func shelve(_ order: [Int], within limit: Double) -> (corners: [XYPosition], cost: Double) {
        var corners = [XYPosition](repeating: .zero, count: sizes.count)
        var (shelf, width) = (FlowRect(x: 0, y: 0, width: -spacing, height: 0), 0.0)
        var column = FlowRect.zero
        for index in order {
            let size = sizes[index]
            if column.maxY + spacing + size.height <= shelf.maxY, column.x + size.width <= limit {
                corners[index] = XYPosition(x: column.x, y: column.maxY + spacing)
                column = column.union(FlowRect(origin: corners[index], size: size))
            } else {
                if shelf.width + spacing + size.width > limit {
                    shelf = FlowRect(x: 0, y: shelf.maxY + spacing, width: -spacing, height: 0)
                }
                corners[index] = XYPosition(x: shelf.width + spacing, y: shelf.y)
                column = FlowRect(origin: corners[index], size: size)
            }
            shelf.width = column.maxX.rounded(.up)
            shelf.height = max(shelf.height, size.height.rounded(.up))
            width = max(width, shelf.width)
        }
        let page = max(width, shelf.maxY * pageRatio)
        return (corners, page * page / pageRatio + 2 * width * shelf.maxY)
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
