import FlowModel

/// What tools for network analysis draw: dots, and lines as thick as their weights.
extension ForeignGraph {
    /// A larger size is a measure of the user's, so the largest dot gets this radius.
    private static let largestRadius: Double = 100
    private static let leastRadius: Double = 3
    private static let usualCharacter: FlowSize = FlowSize(width: 8, height: 17)
    private static let dotMargin: Double = 8
    /// The width of the lightest and of the heaviest edge.
    private static let lineWidths: ClosedRange<Double> = 1...4
    private static let weightKeys: [String] = ["weight", "value"]

    mutating func drawDots(except groups: Set<String>) {
        let spread = spreadingFactor(for: nodes.compactMap(\.center))
        let shrink = min(1, Self.largestRadius / max(1, nodes.lazy.compactMap(\.radius).max() ?? 0))
        for index in nodes.indices {
            if nodes[index].size == nil { nodes[index].center = nodes[index].center.map { $0 * spread } }
            guard let radius = nodes[index].radius, !groups.contains(nodes[index].id) else { continue }
            let diameter = (2 * max(radius * shrink, Self.leastRadius)).roundedToHundredths
            nodes[index].size = FlowSize(width: diameter, height: diameter)
            nodes[index].shape = nodes[index].shape ?? .circle
            nodes[index].style.backgroundColor = nodes[index].style.backgroundColor ?? nodes[index].tint
            nodes[index].isLabelOutside = !Self.hasRoomForLabel(nodes[index], diameter: diameter)
        }
    }

    /// Whether a dot holds its label on one line, at about the usual size.
    private static func hasRoomForLabel(_ dot: ForeignNode, diameter: Double) -> Bool {
        guard dot.shape == .circle, let label = dot.label, !label.contains(where: \.isNewline) else { return false }
        // Most other scripts are wider than Latin, some of them twice as wide.
        let width = usualCharacter.width * Double(label.reduce(0) { $0 + ($1.isASCII ? 1 : 2) })
        return (width * width + usualCharacter.height * usualCharacter.height).squareRoot() + dotMargin <= diameter
    }

    /// A comma is a decimal mark, unless three digits follow it, when it could as well group thousands.
    private static func weight(_ text: String) -> Double? {
        let parts = text.trimmed.split(separator: ",", omittingEmptySubsequences: false)
        return Double(parts.count == 2 && parts[1].count != 3 ? parts.joined(separator: ".") : text.trimmed).flatMap {
            $0.isFinite ? $0 : nil
        }
    }

    /// A width grows with the root of the weight, so that a few heavy edges do not flatten the rest.
    mutating func showWeights() {
        let texts = edges.map { $0.attributes.text(forAnyOf: Self.weightKeys) }
        let roots = texts.map { $0.flatMap(Self.weight).map { abs($0).squareRoot() } }
        // Without any digit in it, the column holds something else than weights.
        if texts.contains(where: { $0?.contains(where: \.isNumber) == true }),
            let index = texts.indices.first(where: { texts[$0] != nil && roots[$0] == nil })
        {
            warnings.add(
                "the weight \((texts[index] ?? "").quoted) is not a plain number such as 1200.5, so its edge is drawn thinnest (and so for any like it)",
                at: edges[index].offset)
        }
        let known = roots.compactMap { $0 }
        guard let least = known.min(), let most = known.max(), most > least else { return }
        let thinnest = Self.lineWidths.lowerBound
        let thickest = Self.lineWidths.upperBound
        // Twice the weight must not look like ten times.
        let range = min(thickest, thinnest * (most * most) / (least * least)) - thinnest
        for (index, root) in roots.enumerated() where edges[index].style.strokeWidth == nil {
            let share = ((root ?? least) - least) / (most - least)
            edges[index].style.strokeWidth = (thinnest + share * range).roundedToHundredths
        }
    }
}

extension ForeignNode {
    /// Takes the place, size, colour and link from the attributes that Gephi and NetworkX keep them in. Their y points up.
    package mutating func adoptDrawingAttributes() {
        func number(_ key: String) -> Double? { attributes.number(forAnyOf: [key]) }
        if center == nil, let x = number("x"), let y = number("y") {
            center = XYPosition(x: x, y: -y)
            radius = number("size")
        }
        if let red = number("r"), let green = number("g"), let blue = number("b") {
            tint = tint ?? FlowColor(red: red / 255, green: green / 255, blue: blue / 255).clamped
        }
        tint = tint ?? attributes.text(forAnyOf: ["color"]).flatMap(FlowColor.init(css:))
        href = href ?? attributes.text(forAnyOf: ["url"])
        tooltip = tooltip ?? attributes.text(forAnyOf: ["description"])
    }
}

/// What positions must be multiplied by if they are too close to be pixels, as those between 0 and 1 are.
func spreadingFactor(for points: [XYPosition]) -> Double {
    /// The side of the square that each node has to itself.
    let (leastRoom, usualRoom): (Double, Double) = (8, 120)
    guard let bounds = FlowRect(enclosing: points.lazy.map { FlowRect(origin: $0, size: .zero) }) else { return 1 }
    let room = max(bounds.width, bounds.height) / Double(points.count).squareRoot()
    let reach = max(abs(bounds.x), abs(bounds.y), abs(bounds.maxX), abs(bounds.maxY))
    return room > 0 && room < leastRoom && Limits.allows(reach * usualRoom / room) ? (usualRoom / room).rounded() : 1
}
