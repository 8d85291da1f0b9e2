import FlowModel

/// What a statement such as `ContainerDb_Ext` declares.
struct C4Element {
    private enum Level: String, CaseIterable {
        case person = "Person", system = "System", container = "Container", component = "Component"
    }

    private static let shapes: [Substring: FlowShape] = ["": .rounded, "Db": .cylinder, "Queue": .horizontalCylinder]
    /// The model's usual blues and grey, as dark as white text needs.
    private static let fills: [Level: FlowColor] = [
        .person: FlowColor(hex: 0x123F73), .system: FlowColor(hex: 0x1763B4), .container: FlowColor(hex: 0x2C72BC),
        .component: FlowColor(hex: 0xB4D4F5),
    ]
    private static let externalFill: FlowColor = FlowColor(hex: 0x66707F)
    private static let borderShade: Double = 0.25

    let shape: FlowShape
    private let level: Level
    private let isExternal: Bool

    init?(statement: String) {
        guard let level = Level.allCases.first(where: { statement.hasPrefix($0.rawValue) }) else { return nil }
        isExternal = statement.hasSuffix("_Ext")
        guard let shape = Self.shapes[statement.dropFirst(level.rawValue.count).dropLast(isExternal ? 4 : 0)] else {
            return nil
        }
        self.level = level
        self.shape = level == .person ? .person : shape
    }

    /// Whether its third argument is a technology, and only its fourth the description.
    var hasTechnology: Bool { level == .container || level == .component }

    var kind: String { isExternal ? "External " + level.rawValue.lowercased() : level.rawValue }

    var style: NodeStyle {
        let fill = isExternal ? Self.externalFill : Self.fills[level] ?? Self.externalFill
        let isLight = level == .component && !isExternal
        return NodeStyle(
            backgroundColor: fill, borderColor: fill.blended(with: isLight ? .black : .white, share: Self.borderShade),
            textColor: isLight ? nil : .white)
    }
}
