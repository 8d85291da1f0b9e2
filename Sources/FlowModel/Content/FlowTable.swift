/// Cells in rows and columns. A record, an HTML table and a card are all tables.
///
/// A table fills the box-shaped node or the cell that holds it.
public struct FlowTable: Hashable, Sendable {
    /// One box of a table.
    public struct Cell: Hashable, Sendable {
        /// What it shows.
        public var content: FlowContent
        /// The name by which an edge's handle aims at the cell, from whichever side suits.
        public var port: String?
        /// Handles that are drawn as dots on the node's outline, in line with the cell. Their own points are not used.
        public var handles: [NodeHandle] = []
        /// The columns that it covers.
        public var columnSpan: Int = 1
        /// The rows that it covers.
        public var rowSpan: Int = 1
        /// Where its content lies from left to right.
        public var alignment: LabelAlignment = .center
        /// Where its content lies from top to bottom.
        public var verticalAlignment: CellAlignment = .middle
        /// The room between its border and its content, across and down.
        public var padding: FlowSize = Cell.usualPadding
        /// Whether it is a title bar, which the node's colour tints and which does not grow taller with the node.
        public var isHeader: Bool = false
        /// Whether its lines wrap only when they are very long, as suits code.
        public var keepsLines: Bool = false
        /// Its fill, border and least size.
        public var box: Box = Box()

        /// The padding of a new cell.
        public static let usualPadding: FlowSize = FlowSize(width: 10, height: 5)

        /// Creates a cell.
        public init(_ content: FlowContent, port: String? = nil) {
            self.content = content
            self.port = port
        }
    }

    /// What a cell and a whole table have in common.
    public struct Box: Hashable, Sendable {
        /// The colour inside.
        public var fill: FlowColor?
        /// The border's width; 0 for none. Borders that touch are drawn as one.
        public var border: Double = 0
        /// Nil follows the node's border.
        public var borderColor: FlowColor?
        /// The lengths of the border's dashes and gaps, in turn.
        public var borderDash: [Double] = []
        /// The sides that have the border.
        public var sides: [Position] = Position.allCases
        /// The corners' radius.
        public var cornerRadius: Double = 0
        /// The least size.
        public var minimumSize: FlowSize = .zero
        /// Where a click leads, in web SVG and PDF.
        public var href: String?
        /// The frame that the link opens in, the text under a pointer that rests on it, and its id in SVG.
        package var target: String?
        package var tooltip: String?
        package var elementID: String?

        /// Creates a box that shows nothing.
        public init() {}

        /// A box that shows only a thin line on one side.
        public static func rule(on side: Position) -> Box {
            var box = Box()
            box.border = 1
            box.sides = [side]
            return box
        }
    }

    /// Where a cell's content lies from top to bottom.
    public enum CellAlignment: String, Hashable, Sendable, CaseIterable {
        case top, middle, bottom
    }

    /// The cells that start in each row. As in HTML, each takes the first column that is free.
    public var rows: [[Cell]]
    /// The room between cells, and round them.
    public var spacing: Double = 0
    /// The fill, border and least size of the whole.
    public var box: Box = Box()
    /// Whether the text grows to suit a node with a large stated size.
    public var growsWithNode: Bool = false
    /// A checksum of text that was cut off to make the table, so that a snapshot sees it change.
    package var digest: String?

    /// Creates a table without borders.
    public init(rows: [[Cell]]) { self.rows = rows }

    /// Creates a record: cells one above another, or side by side, with a rule between each two.
    public init(ruling cells: [Cell], isAcross: Bool = false) {
        var cells = cells
        for index in cells.indices.dropFirst() {
            cells[index].box.border = 1
            cells[index].box.sides = [isAcross ? .left : .top]
        }
        rows = isAcross ? [cells] : cells.map { [$0] }
    }
}
