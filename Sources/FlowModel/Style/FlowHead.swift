/// The shape of an edge's head, in Graphviz's grammar: up to four parts, from the tip backwards.
///
///     EdgeMarker(head: .zeroOrMore)
///     FlowHead(name: "lteeoldiamond")
///
/// A part is `normal`, `inv`, `vee`, `crow`, `box`, `diamond`, `dot`, `tee`, `curve`, `icurve` or `none`. Before it, `o`
/// makes it hollow, and `l` or `r` keeps only its left or right half.
public struct FlowHead: Hashable, Sendable {
    package struct Part: Hashable, Sendable {
        package enum Kind: String, CaseIterable, Sendable {
            case normal, inv, vee, crow, box, diamond, dot, tee, curve, icurve, none

            /// As a share of the marker's width.
            package var length: Double {
                switch self {
                case .normal, .inv, .vee: 1
                case .crow: 1.2
                case .diamond: 1.35
                case .box, .dot, .curve, .icurve: 0.85
                case .tee, .none: 0.5
                }
            }
        }

        package enum Half: String, Sendable {
            case left = "l"
            case right = "r"
        }

        package var kind: Kind
        package var isHollow: Bool = false
        package var half: Half?
    }

    package let parts: [Part]

    /// Two bars: exactly one, in crow's foot notation.
    public static let exactlyOne: FlowHead = FlowHead([Part(kind: .none), Part(kind: .tee), Part(kind: .tee)])
    /// A bar and a ring: none or one.
    public static let zeroOrOne: FlowHead = FlowHead([Part(kind: .none), Part(kind: .tee), ring])
    /// A crow's foot and a bar: one or more.
    public static let oneOrMore: FlowHead = FlowHead([foot, Part(kind: .tee)])
    /// A crow's foot and a ring: any number.
    public static let zeroOrMore: FlowHead = FlowHead([foot, ring])

    private static let foot: Part = Part(kind: .crow, isHollow: true)
    private static let ring: Part = Part(kind: .dot, isHollow: true)
    private static let mostParts: Int = 4
    /// Graphviz's names from before it had a grammar.
    private static let oldNames: [String: String] = [
        "ediamond": "odiamond", "open": "vee", "halfopen": "lvee", "empty": "onormal", "invempty": "oinv",
    ]

    private init(_ parts: [Part]) { self.parts = parts }

    /// Reads a name such as `crowodot`.
    public init?(name: String) {
        var parts: [Part] = []
        var rest = (Self.oldNames[name] ?? name)[...]
        while !rest.isEmpty {
            let isHollow = rest.first == "o"
            rest = rest.dropFirst(isHollow ? 1 : 0)
            let half = Part.Half(rawValue: String(rest.prefix(1)))
            rest = rest.dropFirst(half == nil ? 0 : 1)
            guard let kind = Part.Kind.allCases.first(where: { rest.hasPrefix($0.rawValue) }),
                parts.count < Self.mostParts
            else { return nil }
            rest = rest.dropFirst(kind.rawValue.count)
            parts.append(Part(kind: kind, isHollow: isHollow, half: half))
        }
        guard !parts.isEmpty else { return nil }
        self.init(parts)
    }

    /// The name, in Graphviz's grammar.
    public var name: String {
        parts.map { ($0.isHollow ? "o" : "") + ($0.half?.rawValue ?? "") + $0.kind.rawValue }.joined()
    }

    /// How far the head reaches back from its tip, as a share of its marker's width.
    package var length: Double { parts.reduce(0) { $0 + $1.kind.length } }

    /// Whether it has a crow's foot or several bars and rings, which can be read only square to a node's side.
    package var isSign: Bool {
        parts[0].kind == .crow || (parts.count > 1 && parts.allSatisfy { [.tee, .dot, .none].contains($0.kind) })
    }

    /// The most alike of the simple shapes, or nil for an arrow.
    var nearest: MarkerShape? {
        guard let part = parts.first(where: { $0.kind != .none }) else { return nil }
        return switch part.kind {
        case .dot: part.isHollow ? .hollowCircle : .circle
        case .box, .diamond: part.isHollow ? .hollowDiamond : .diamond
        case .tee, .curve, .icurve: .bar
        case .normal, .inv, .vee, .crow, .none: part.isHollow ? .hollowArrow : nil
        }
    }
}

extension FlowHead: Codable {
    /// Decodes a name.
    public init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        guard let head = FlowHead(name: try container.decode(String.self)) else {
            throw DecodingError.dataCorruptedError(in: container, debugDescription: "expected a head such as crowodot")
        }
        self = head
    }

    /// Encodes the name.
    public func encode(to encoder: any Encoder) throws { try name.encode(to: encoder) }
}
