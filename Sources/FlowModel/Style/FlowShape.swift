/// The outline of a node: any of Mermaid's flowchart shapes or Graphviz's, drawn once or several times.
///
///     FlowShape.document
///     FlowShape.circle.withOutlines(2)
///     FlowShape.polygon(sides: 5, skew: 0.4)
public struct FlowShape: Hashable, Sendable {
    package enum Kind: String, Sendable, CaseIterable {
        case rectangle, rounded, stadium, ellipse, circle, diamond, hexagon, parallelogram, cylinder
        case leftParallelogram, trapezoid, invertedTrapezoid, triangle, invertedTriangle, house, invertedHouse
        case octagon, polygon, star, egg, square, markedDiamond, markedSquare, markedCircle, subroutine
        case linedRectangle, dividedRectangle, windowPane, taggedRectangle, stackedRectangle, notchedRectangle
        case slopedRectangle, loopLimit, ribbon, note, tab, folder, cube, component, leftArrow, rightArrow
        case signpost, document, linedDocument, taggedDocument, stackedDocument, paperTape, delay, display
        case storedData, horizontalCylinder, linedCylinder, cloud, bang, underline, dataStore, leftBrace
        case rightBrace, braces, point, solidCircle, framedCircle, crossedCircle, bar, hourglass, bolt
        case actor, boundary, control, entity
        case person, bucket, console, browser, upArrow, downArrow, leftRightArrow, upDownArrow
    }

    /// A polygon as Graphviz describes one. In single precision, since every node carries a shape.
    package struct Polygon: Hashable, Sendable {
        package var sides: UInt8 = 4
        package var rotation: Float = 0
        package var skew: Float = 0
        package var distortion: Float = 0
        package var isRegular: Bool = false
    }

    package let kind: Kind
    package private(set) var polygon: Polygon = Polygon()
    private var extraOutlines: UInt8 = 0

    /// The most sides of a polygon, and the most outlines of any shape.
    package static let mostSides: Int = 120
    package static let mostOutlines: Int = 20

    package init(_ kind: Kind) { self.kind = kind }

    /// Creates one of the basic shapes.
    public init(_ shape: NodeShape) {
        kind =
            switch shape {
            case .rectangle: .rectangle
            case .rounded: .rounded
            case .stadium: .stadium
            case .ellipse: .ellipse
            case .circle: .circle
            case .diamond: .diamond
            case .hexagon: .hexagon
            case .parallelogram: .parallelogram
            case .cylinder: .cylinder
            }
    }

    /// Finds a shape by the name of its static member, in any letter case and with or without hyphens.
    public init?(name: String) {
        guard let kind = Kind(rawValue: name) ?? Self.kindsByLetters[name.lowercased().filter(\.isLetter)] else {
            return nil
        }
        self.kind = kind
    }

    private static let kindsByLetters: [String: Kind] = Dictionary(
        uniqueKeysWithValues: Kind.allCases.map { ($0.rawValue.lowercased(), $0) })

    /// Every named shape.
    public static var all: [FlowShape] { Kind.allCases.map { FlowShape($0) } }

    /// A polygon that stands on one of its sides, stretched to hold its content.
    ///
    /// - Parameters:
    ///   - sides: From 3 to 120.
    ///   - rotation: Degrees by which it is turned, as Graphviz's `orientation`.
    ///   - skew: How far its top leans to the right.
    ///   - distortion: How much wider its top is than its bottom.
    ///   - isRegular: Whether it is as tall as it is wide.
    /// - Returns: The shape.
    public static func polygon(
        sides: Int, rotation: Double = 0, skew: Double = 0, distortion: Double = 0, isRegular: Bool = false
    ) -> FlowShape {
        func usable(_ value: Double) -> Float { value.isFinite ? Float(value.clamped(-360, 360)) : 0 }
        var shape = FlowShape(Kind.polygon)
        shape.polygon = Polygon(
            sides: UInt8(sides.clamped(3, mostSides)), rotation: usable(rotation.truncatingRemainder(dividingBy: 360)),
            skew: usable(skew), distortion: usable(distortion), isRegular: isRegular)
        return shape
    }

    /// The name that ``init(name:)`` reads.
    public var name: String { kind.rawValue }

    /// How often the outline is drawn, one inside another.
    public var outlines: Int { Int(extraOutlines) + 1 }

    /// The same shape with from 1 to 20 outlines.
    public func withOutlines(_ count: Int) -> FlowShape {
        var shape = self
        shape.extraOutlines = UInt8(count.clamped(1, Self.mostOutlines) - 1)
        return shape
    }

    /// The most alike of the basic shapes.
    public var nearest: NodeShape {
        switch kind {
        case .rectangle, .square, .markedSquare, .subroutine, .linedRectangle, .dividedRectangle, .windowPane,
            .taggedRectangle, .stackedRectangle, .notchedRectangle, .slopedRectangle, .loopLimit, .ribbon, .note, .tab,
            .folder, .cube, .component, .leftArrow, .rightArrow, .signpost, .document, .linedDocument, .taggedDocument,
            .stackedDocument, .paperTape, .storedData, .underline, .dataStore, .leftBrace, .rightBrace, .braces, .bar,
            .actor, .boundary, .control, .entity, .console, .browser, .upArrow, .downArrow, .leftRightArrow,
            .upDownArrow:
            .rectangle
        case .rounded, .person: .rounded
        case .stadium, .delay, .display: .stadium
        case .ellipse, .egg, .cloud, .bang: .ellipse
        case .circle, .markedCircle, .point, .solidCircle, .framedCircle, .crossedCircle: .circle
        case .diamond, .triangle, .invertedTriangle, .star, .markedDiamond, .hourglass, .bolt: .diamond
        case .hexagon, .house, .invertedHouse, .octagon, .polygon: .hexagon
        case .parallelogram, .leftParallelogram, .trapezoid, .invertedTrapezoid: .parallelogram
        case .cylinder, .horizontalCylinder, .linedCylinder, .bucket: .cylinder
        }
    }

    /// Whether it is a plain box, which a table fills to its border.
    package var isBox: Bool { (kind == .rectangle || kind == .rounded) && extraOutlines == 0 }

    /// Whether it is as tall as it is wide, unless both are stated.
    package var isRegular: Bool {
        switch kind {
        case .circle, .markedCircle, .square, .markedSquare, .star, .point, .solidCircle, .framedCircle, .crossedCircle:
            true
        default: polygon.isRegular
        }
    }

    /// Whether it is a broad arrow, which keeps its proportions.
    package var isArrow: Bool {
        [.leftArrow, .rightArrow, .upArrow, .downArrow, .leftRightArrow, .upDownArrow].contains(kind)
    }

    /// Whether it is a small sign with no room inside, whose label stands beside it.
    package var isSymbol: Bool {
        switch kind {
        case .point, .solidCircle, .framedCircle, .crossedCircle, .bar, .hourglass, .bolt: true
        default: false
        }
    }
}
