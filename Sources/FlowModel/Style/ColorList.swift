/// Several colours that share the inside of a node, or follow each other along an edge.
package struct ColorList: Hashable, Sendable {
    package enum Kind: String, Sendable, CaseIterable {
        /// From the first colour to the second: along ``ColorList/angle``, or outward from the middle.
        case linear, radial
        /// Side by side from the left, or one after another from an edge's source.
        case stripes
        /// Anticlockwise from three o'clock.
        case wedges
    }

    package struct Part: Hashable, Sendable {
        package var color: FlowColor
        /// Nil takes an equal part of what the others leave.
        package var share: Double?

        package init(_ color: FlowColor, share: Double? = nil) { (self.color, self.share) = (color, share) }
    }

    package static let mostParts: Int = 64

    package var kind: Kind
    package var parts: [Part]
    /// Degrees anticlockwise from left-to-right.
    package var angle: Double

    package init(_ kind: Kind, parts: [Part], angle: Double = 0) {
        self.kind = kind
        self.parts = Array(parts.prefix(Self.mostParts))
        self.angle = angle
    }

    /// Each colour with the stretch of the whole that it takes. The last one takes what is left.
    package var spans: [(color: FlowColor, range: ClosedRange<Double>)] {
        let stated = parts.compactMap(\.share)
        let usual = max(0, 1 - stated.reduce(0, +)) / Double(max(1, parts.count - stated.count))
        var end = 0.0
        return parts.enumerated().map { index, part in
            let start = end
            end = index == parts.count - 1 ? 1 : min(1, start + (part.share ?? usual))
            return (part.color, start...end)
        }
    }

    /// The one colour that stands for them all.
    package var mean: FlowColor {
        spans.reduce(parts.first?.color ?? .transparent) { mean, span in
            let end = span.range.upperBound
            return end > 0 ? mean.blended(with: span.color, share: (end - span.range.lowerBound) / end) : mean
        }
    }

    package func mapColors(_ transform: (FlowColor) -> FlowColor) -> ColorList {
        ColorList(kind, parts: parts.map { Part(transform($0.color), share: $0.share) }, angle: angle)
    }
}

extension ColorList {
    package var json: JSONValue {
        var fields = Fields()
        fields.add("kind", kind.rawValue)
        fields.add(
            "parts",
            json: .array(
                parts.map { part in
                    var fields = Fields()
                    fields.add("color", part.color.hexText)
                    fields.add("share", part.share)
                    return fields.value
                }))
        fields.add("angle", angle, unless: 0)
        return fields.value
    }

    package init(json: JSONValue) throws(ValueFault) {
        let reader = try ValueReader(object: json)
        let parts = try reader.list("parts") { json throws(ValueFault) in
            let part = try ValueReader(object: json)
            return Part(try ValueReader.require(part.color("color"), "a colour"), share: try part.length("share"))
        }
        self.init(try reader.word("kind") ?? .linear, parts: parts ?? [], angle: try reader.length("angle") ?? 0)
    }
}
