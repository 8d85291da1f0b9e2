/// A node as an editor shows it: a title bar, a dot and a name for each port, and fields.
///
///     let card = FlowCard(title: "Sampler", ports: [.input("model"), .output("image")], fields: [.init("steps", "20")])
///     return NodeAppearance(content: card.content)
public struct FlowCard: Hashable, Sendable {
    /// A dot on the outline, where edges end.
    public struct Port: Hashable, Sendable {
        /// The handle ids that mean this port. An application may spell one port in several ways.
        public var ids: [String]
        /// The text beside the dot. The only port without a name on its side sits on the title bar.
        public var name: String
        /// The end of an edge that it takes.
        public var role: NodeHandle.Role
        /// The side that it sits on.
        public var side: Position

        /// Creates a port.
        public init(ids: [String], name: String, role: NodeHandle.Role, side: Position) {
            self.ids = ids
            self.name = name
            self.role = role
            self.side = side
        }

        /// A port on the left where edges end.
        public static func input(_ id: String, name: String? = nil) -> Port {
            Port(ids: [id], name: name ?? id, role: .target, side: .left)
        }

        /// A port on the right where edges start.
        public static func output(_ id: String, name: String? = nil) -> Port {
            Port(ids: [id], name: name ?? id, role: .source, side: .right)
        }

        fileprivate var handles: [NodeHandle] { ids.map { NodeHandle(id: $0, type: role, position: side) } }
    }

    /// A setting, and its value.
    public struct Field: Hashable, Sendable {
        /// What it is called. Without a name the value takes the whole row.
        public var name: String
        /// What it is set to.
        public var value: String

        /// Creates a field.
        public init(_ name: String, _ value: String) {
            self.name = name
            self.value = value
        }
    }

    /// The text of the title bar.
    public var title: String
    /// The ports. Those of one side keep this order.
    public var ports: [Port]
    /// The fields, which stand below the ports.
    public var fields: [Field]
    /// A line above the title.
    package var kind: String?

    /// Creates a card.
    public init(title: String, ports: [Port] = [], fields: [Field] = []) {
        self.title = title
        self.ports = ports
        self.fields = fields
    }

    /// The card as a table, for a node's appearance.
    public var content: FlowContent {
        var bar = Self.cell(title, style: .bold, alignment: .left)
        if let kind {
            let lines = FlowText(kind, style: Self.nameStyle).lines + FlowText(title, style: .bold).lines
            bar.content = .text(FlowText(lines: lines))
        }
        bar.isHeader = true
        bar.padding = Self.titlePadding
        let sides = Dictionary(grouping: ports, by: \.side)
        func ownRows(on side: Position) -> [Port] {
            let ports = sides[side] ?? []
            // On the top or the bottom, the middle of the title bar may be where a named port is.
            guard ports.count(where: \.name.isEmpty) == 1, side.isLateral || ports.count == 1 else { return ports }
            bar.handles += ports.filter(\.name.isEmpty).flatMap(\.handles)
            return ports.filter { !$0.name.isEmpty }
        }
        let top = Self.strip(ownRows(on: .top))
        let bottom = Self.strip(ownRows(on: .bottom))
        let sections = [
            Self.rows(left: ownRows(on: .left), right: ownRows(on: .right)), fields.map(Self.row(of:)), bottom,
        ]
        let rows = top + [bar] + sections.filter { !$0.isEmpty }.flatMap(Self.underRule)
        var table = FlowTable(rows: rows.map { [$0] })
        table.growsWithNode = true
        return .table(table)
    }

    private static let titlePadding: FlowSize = FlowSize(width: 12, height: 8)
    private static let rowPadding: FlowSize = FlowSize(width: 12, height: 4)
    /// A port without a name still needs room for its dot.
    private static let leastRowHeight: Double = 18
    /// Two texts with more characters than this stand one under the other, or the card would be a strip.
    private static let longestPair: Int = 30
    /// Rows are a little smaller than the title.
    private static let rowStyle: FlowText.Style = FlowText.Style { $0.scale = 0.92 }
    private static let nameStyle: FlowText.Style = FlowText.Style { ($0.scale, $0.isMuted) = (rowStyle.scale, true) }

    private static func row(of field: Field) -> FlowTable.Cell {
        guard !field.name.isEmpty else { return cell(field.value, style: nameStyle, alignment: .left) }
        var name = cell(field.name, style: nameStyle, alignment: .left)
        guard field.name.count + field.value.count > longestPair, !field.value.isEmpty else {
            return pair(name, cell(field.value, alignment: .right))
        }
        name.content = .text(
            FlowText(lines: FlowText(field.name, style: nameStyle).lines + FlowText(field.value, style: rowStyle).lines)
        )
        return name
    }

    private static func rows(left: [Port], right: [Port]) -> [FlowTable.Cell] {
        guard zip(left, right).allSatisfy({ $0.name.count + $1.name.count <= longestPair }) else {
            return left.map { cell(of: $0, alignment: .left) } + right.map { cell(of: $0, alignment: .right) }
        }
        return (0..<max(left.count, right.count)).map { row in
            let input = left.dropFirst(row).first
            let output = right.dropFirst(row).first
            return pair(cell(of: input, alignment: .left), cell(of: output, alignment: .right))
        }
    }

    /// The names of the ports on the top or the bottom, side by side.
    private static func strip(_ ports: [Port]) -> [FlowTable.Cell] {
        ports.isEmpty ? [] : [row(of: ports.map { cell(of: $0, alignment: .center) })]
    }

    /// Each row is a table of its own, so that a long name in one row and a long value in another do not add up.
    private static func pair(_ first: FlowTable.Cell, _ second: FlowTable.Cell) -> FlowTable.Cell {
        row(of: [first, second].filter { $0.content != "" || !$0.handles.isEmpty })
    }

    private static func row(of cells: [FlowTable.Cell]) -> FlowTable.Cell {
        if cells.count == 1 { return cells[0] }
        var holder = FlowTable.Cell(.table(FlowTable(rows: [cells])))
        holder.padding = .zero
        return holder
    }

    private static func underRule(_ section: [FlowTable.Cell]) -> [FlowTable.Cell] {
        var section = section
        section[0].box.border = 1
        section[0].box.sides = [.top]
        return section
    }

    private static func cell(of port: Port?, alignment: LabelAlignment) -> FlowTable.Cell {
        var cell = cell(port?.name ?? "", alignment: alignment)
        cell.handles = port?.handles ?? []
        if port?.name.isEmpty == true { cell.box.minimumSize = FlowSize(width: leastRowHeight, height: leastRowHeight) }
        return cell
    }

    private static func cell(_ text: String, style: FlowText.Style = rowStyle, alignment: LabelAlignment)
        -> FlowTable.Cell
    {
        var cell = FlowTable.Cell(.text(FlowText(text, style: style)))
        cell.alignment = alignment
        cell.padding = rowPadding
        return cell
    }
}

extension FlowCard {
    /// Whether a node declares several named handles on one side.
    package static func isCalledFor(by handles: [NodeHandle]) -> Bool {
        handles.count > 1
            && Position.allCases.contains { side in handles.count { $0.position == side && $0.hasOwnName } > 1 }
    }

    /// The card of a node that declares handles with names, or else nil.
    package init?(title: String, handles: [NodeHandle]) {
        guard handles.contains(where: \.hasOwnName) else { return nil }
        let ports = handles.map {
            Port(ids: [$0.id ?? ""], name: $0.hasOwnName ? $0.id ?? "" : "", role: $0.type, side: $0.position)
        }
        self.init(title: title, ports: ports)
    }
}

extension NodeHandle {
    /// Whether its id says more than its side.
    fileprivate var hasOwnName: Bool { id.map { !$0.isEmpty && Position(namedInHandle: $0) == nil } ?? false }
}
