/// A way of placing nodes that a kind of diagram brings with it.
package enum LayoutPlan: Hashable, Sendable {
    /// A mind map: the first node in the middle, and its branches to both sides. Each edge leads to a later node.
    case tree
    /// Each edge's handles say on which side of a node its neighbour lies.
    case sides
    /// Each group is a lane along the whole flow.
    case lanes
    /// Each node has its cell in its group's grid.
    case cells(Cells)

    package struct Cells: Hashable, Sendable {
        package struct Cell: Hashable, Sendable {
            package let row: Int
            package let columns: Range<Int>

            package init(row: Int, columns: Range<Int>) {
                self.row = row
                self.columns = columns
            }
        }

        /// By the node's id.
        package var cells: [String: Cell] = [:]
        /// The number of columns, by the group's id or nil for the top level.
        package var widths: [String?: Int] = [:]

        package init() {}
    }
}
