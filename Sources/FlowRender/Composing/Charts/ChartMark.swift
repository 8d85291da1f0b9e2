import FlowModel

/// A shape or a text of a chart at its place, before it gets its colours.
struct ChartMark {
    enum Body {
        case shape(FlowPath, fill: Ink?, line: ChartLine?)
        /// In some ink, and lying on another.
        case text(ChartText, ink: Ink, backdrop: Ink)
    }

    var identity: MarkIdentity
    let frame: FlowRect
    let body: Body
}

/// What a mark is to its chart, in the words that descriptions and comparisons use.
package struct MarkIdentity: Hashable, Sendable {
    /// Something that a mark stands for. With a verb such as "ends" and a value such as "on 3 March", it reads as a sentence.
    package struct Fact: Hashable, Sendable {
        package var verb: String = ""
        package var value: String = ""
    }

    private static let rolesOfBackdrops: [String] = ["band", "grid", "guide"]

    package var role: String = ""
    /// The marks of one item share its id.
    package var id: String = ""
    /// Such as `task "Build"`. Only the principal mark of an item has one.
    package var name: String?
    package var facts: [Fact] = []
    package var href: String?

    /// Whether it is there to be drawn over.
    package var isBackdrop: Bool { Self.rolesOfBackdrops.contains(role) }
}

/// How a chart's line or border is drawn.
struct ChartLine {
    var ink: Ink
    var width: Double = 1
    var dash: [Double] = []

    init(_ ink: Ink, width: Double = 1, dash: [Double] = []) {
        self.ink = ink
        self.width = width
        self.dash = dash
    }
}

/// Text that is measured, and has no place yet.
struct ChartText {
    let content: FlowContent
    let box: ContentBox

    var size: FlowSize { box.isEmpty ? .zero : box.size }
    var width: Double { size.width }
    var height: Double { size.height }
}

extension Sequence<ChartText> {
    var widest: Double { reduce(0) { Swift.max($0, $1.width) } }
    var tallest: Double { reduce(0) { Swift.max($0, $1.height) } }
}
