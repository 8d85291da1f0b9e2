import FlowLayout
import FlowMarks
import FlowModel

/// What a chart is drawn on. It measures text, and collects marks in the order of painting.
struct ChartCanvas {
    /// The size and weight of a chart's text.
    struct Manner {
        static let plain: Manner = Manner(scale: 1)
        static let strong: Manner = Manner(scale: 1, isBold: true)
        /// For ticks and other text that serves the rest.
        static let small: Manner = Manner(scale: 12 / 13)
        static let smallStrong: Manner = Manner(scale: 12 / 13, isBold: true)
        static let tiny: Manner = Manner(scale: 10 / 13)

        let scale: Double
        var isBold: Bool = false
    }

    /// The point of a text's box by which it is placed, as shares of its width and height.
    struct Anchor {
        static let center: Anchor = Anchor(x: 0.5, y: 0.5)
        static let left: Anchor = Anchor(x: 0, y: 0.5)
        static let right: Anchor = Anchor(x: 1, y: 0.5)
        static let top: Anchor = Anchor(x: 0.5, y: 0)
        static let bottom: Anchor = Anchor(x: 0.5, y: 1)
        static let topLeft: Anchor = Anchor(x: 0, y: 0)
        static let topRight: Anchor = Anchor(x: 1, y: 0)
        static let bottomLeft: Anchor = Anchor(x: 0, y: 1)

        let x: Double
        let y: Double

        func frame(of size: FlowSize, at point: XYPosition) -> FlowRect {
            FlowRect(origin: point - XYPosition(x: x * size.width, y: y * size.height), size: size)
        }
    }

    /// The width that charts keep within where nobody states one.
    private static let usualPage: Double = 1100
    private static let narrowestRoom: Double = 200
    private static let emsOfLine: Double = 1.25

    /// The width that a chart may take, and whether somebody asked for that.
    let room: Double
    let isRoomLimited: Bool
    /// The size of plain text.
    let em: Double
    private(set) var marks: [ChartMark] = []
    private(set) var warning: Diagnostic?
    private let measurer: ContentMeasurer
    private let colors: [Int: FlowColor]

    /// - Parameter colors: Those that the file gives its series.
    init(_ context: ComposingContext, colors: [Int: FlowColor] = [:]) {
        let limit = (context.options.maxWidth ?? context.options.usualMaxWidth).flatMap { $0.isFinite ? $0 : nil }
        room = max(Self.narrowestRoom, (limit ?? Self.usualPage) - 2 * context.options.margins.width - 2)
        isRoomLimited = limit != nil
        em = context.options.theme.fontSize
        measurer = context.labels.measurer
        self.colors = colors
    }

    func ink(ofSeries number: Int) -> Ink { statedInk(number) ?? .series(number) }

    /// The height of a line of plain text.
    var lineHeight: Double { Self.emsOfLine * em }

    func statedInk(_ number: Int) -> Ink? { colors[number].map(Ink.stated) }

    // MARK: Text

    /// Without a width, long text wraps into a balanced block. No word is ever broken, so text may come out wider.
    func text(
        _ content: FlowContent, _ manner: Manner = .plain, within width: Double? = nil,
        alignment: LabelAlignment = .center
    ) -> ChartText {
        let style = TextStyle(
            size: (em * manner.scale).roundedToHundredths, font: FontChoice(isBold: manner.isBold), alignment: alignment
        )
        return ChartText(content: content, box: measurer.box(for: content, style: style, within: width))
    }

    func text(words: String, _ manner: Manner = .small) -> ChartText {
        text(FlowContent(words), manner, within: .infinity)
    }

    @discardableResult
    mutating func write(
        _ text: ChartText, as role: String, id: String, at point: XYPosition, anchor: Anchor = .center,
        ink: Ink = .text,
        on backdrop: Ink = .page
    ) -> FlowRect {
        let frame = anchor.frame(of: text.size, at: point)
        if !text.box.isEmpty { add(role, id, frame, .text(text, ink: ink, backdrop: backdrop)) }
        return frame
    }

    // MARK: Shapes

    mutating func fill(_ path: FlowPath, as role: String, id: String, with ink: Ink, border: ChartLine? = nil) {
        add(role, id, path.bounds, .shape(path, fill: ink, line: border))
    }

    mutating func fill(
        _ frame: FlowRect, radius: Double = 0, as role: String, id: String, with ink: Ink, border: ChartLine? = nil
    ) {
        let radius = min(radius, frame.width / 2, frame.height / 2)
        let outline = (radius > 0 ? FlowShape.rounded : .rectangle).outline(in: frame, cornerRadius: radius)
        add(role, id, frame, .shape(outline, fill: ink, line: border))
    }

    mutating func dot(
        at center: XYPosition, radius: Double, as role: String, id: String, with ink: Ink, border: ChartLine? = nil
    ) {
        let frame = FlowRect(origin: center, size: .zero).expanded(by: radius)
        add(role, id, frame, .shape(FlowShape.circle.outline(in: frame), fill: ink, line: border))
    }

    mutating func stroke(_ path: FlowPath, as role: String, id: String, with line: ChartLine) {
        add(role, id, path.bounds, .shape(path, fill: nil, line: line))
    }

    mutating func stroke(from start: XYPosition, to end: XYPosition, as role: String, id: String, with line: ChartLine)
    {
        // Each dash costs time, so hundreds of such long guides would cost its square.
        let longestDashed: Double = 2000
        var line = line
        if start.distance(to: end) > longestDashed { line.dash = [] }
        stroke(FlowPath(start: start, segments: [.line(to: end)]), as: role, id: id, with: line)
    }

    // MARK: Meaning

    /// Makes the last mark stand for an item. A fact without a value is left out.
    mutating func describe(_ name: String, facts: KeyValuePairs<String, String?> = [:], href: String? = nil) {
        guard let last = marks.indices.last else { return }
        marks[last].identity.name = name
        marks[last].identity.facts = facts.compactMap { verb, value in value.map { .init(verb: verb, value: $0) } }
        marks[last].identity.href = href
    }

    /// Says what could not be drawn. Only the first is told.
    mutating func warn(_ message: String, about id: String) {
        warning = warning ?? Diagnostic(.warning, message, subject: .node(id))
    }

    private mutating func add(_ role: String, _ id: String, _ frame: FlowRect, _ body: ChartMark.Body) {
        marks.append(ChartMark(identity: MarkIdentity(role: role, id: id), frame: frame, body: body))
    }
}

extension ChartItem {
    /// Such as `task "Build"`.
    func called(_ noun: String) -> String { "\(noun) \(name.quoted)" }
}

/// A point, for drawings that make many.
func point(_ x: Double, _ y: Double) -> XYPosition { XYPosition(x: x, y: y) }
