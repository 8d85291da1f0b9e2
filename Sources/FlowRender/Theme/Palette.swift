import FlowModel

/// The colours of a ``Theme``. Start from ``light`` or ``dark`` and change what you need.
public struct Palette: Hashable, Sendable {
    /// The page, and the plates behind edge labels.
    public var background: FlowColor
    /// The dots, lines or crosses on the page.
    public var pattern: FlowColor
    /// The inside of a node.
    public var nodeFill: FlowColor
    /// A node's outline.
    public var nodeBorder: FlowColor
    /// A node's label.
    public var text: FlowColor
    /// The inside of a group. If it is translucent, nested groups deepen.
    public var groupFill: FlowColor
    /// A group's outline.
    public var groupBorder: FlowColor
    /// Groups' titles and edges' labels.
    public var secondaryText: FlowColor
    /// Lines and arrowheads.
    public var edge: FlowColor
    /// Selected nodes and edges.
    public var selection: FlowColor
    /// The inside of a table, where only its title bar has ``nodeFill``.
    var tableFill: FlowColor?
    /// Whether nodes may take the colours of their roles.
    var colorsRoles: Bool = false

    /// Dark text on white.
    public static let light: Palette = Palette(
        background: .white, pattern: FlowColor(hex: 0xD3D9E3), nodeFill: FlowColor(hex: 0xF4F6FB),
        nodeBorder: FlowColor(hex: 0x8E9AB1), text: FlowColor(hex: 0x1B2333),
        groupFill: FlowColor(hex: 0x64748B, opacity: 0.05), groupBorder: FlowColor(hex: 0xCFD5E0),
        secondaryText: FlowColor(hex: 0x465166), edge: FlowColor(hex: 0x7C879B), selection: FlowColor(hex: 0x2563EB))

    /// Light text on a blue-black.
    public static let dark: Palette = Palette(
        background: FlowColor(hex: 0x12161E), pattern: FlowColor(hex: 0x2C3442), nodeFill: FlowColor(hex: 0x222A38),
        nodeBorder: FlowColor(hex: 0x62708A), text: FlowColor(hex: 0xE7EBF3),
        groupFill: FlowColor(hex: 0x94A3B8, opacity: 0.06), groupBorder: FlowColor(hex: 0x394355),
        secondaryText: FlowColor(hex: 0xB3BDCE), edge: FlowColor(hex: 0x8390A6), selection: FlowColor(hex: 0x6EA8FE))
}
