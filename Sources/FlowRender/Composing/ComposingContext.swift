import FlowLayout
import FlowMarks
import FlowModel

/// What every composer works with: the options, the means to measure labels, and the warnings so far.
struct ComposingContext {
    /// The user's, with what the diagram's file asks for.
    let options: RenderOptions
    let picture: PictureInfo
    let savedViewport: Viewport?
    let fontName: String
    let labels: LabelSetter
    var warnings: [Diagnostic]
    var danglingEdges: [Connection] = []
    /// Those of the warnings that are about content which could not be drawn.
    private(set) var contentWarnings: [Diagnostic] = []
    /// Each fault is told once, at the first element that has it.
    private var toldFaults: Set<String> = []

    /// `hints` are what the diagram's labels say of their language, and `hasOwnColors` whether its author coloured nodes.
    init(
        _ options: RenderOptions, picture: PictureInfo, savedViewport: Viewport? = nil, hints: HanLanguage.Hints,
        hasOwnColors: Bool = false, warnings: [Diagnostic] = []
    ) throws {
        let options = options.following(picture.preferences, hasOwnColors: hasOwnColors)
        try options.validate()
        let family = try FontFamily(named: options.font)
        var hints = hints
        hints.read(options.heading ?? picture.heading?.content.plainText ?? "")
        let images = ImageStore(loader: options.imageLoader, vectors: options.vectors)
        let shaper = Shaper(family: family, hanLanguage: options.hanLanguage ?? hints.language)
        let measurer = ContentMeasurer(typesetter: Typesetter(shaper: shaper, icon: images.icon), images: images)
        self.options = options
        self.picture = picture
        self.savedViewport = savedViewport
        self.warnings = warnings + (family.warning.map { [$0] } ?? [])
        fontName = family.name
        labels = LabelSetter(measurer: measurer, theme: options.theme, isForPage: options.isForPage)
    }

    var heading: FlowHeading? { options.heading.map { FlowHeading(FlowContent($0)) } ?? picture.heading }

    /// The ems at which the file asks that labels wrap.
    var statedMeasure: Double? { picture.preferences?.measure.map { $0.clamped(1, 1000) } }

    /// The width within which lines' labels wrap, when boxes' wrap at some ems.
    func labelWidth(for measure: Double) -> Double { (measure * options.theme.fontSize).rounded() }

    /// A box's metrics, and any table or image at its place from the box's top left corner.
    ///
    /// - Parameter isSizeStated: Whether a table must fit the size, and was not measured for it.
    mutating func measure(
        _ look: NodeAppearance, id: String, isGroup: Bool, width: Double?, height: Double?, isSizeStated: Bool
    ) throws -> (metrics: NodeMetrics, table: PlacedContent?) {
        if look.label.utf8.count > Limits.labelSize, look.content == nil {
            try refuseExcess(in: FlowContent(look.label), of: .node(id))
        }
        try refuseExcess(in: look.content, of: .node(id))
        try refuseExcess(in: look.outsideLabel, of: .node(id))
        let size = labels.size(of: look, statedWidth: width, statedHeight: height)
        let isPill = look.exactShape == .rounded && (look.style?.borderRadius ?? 0) * 2 >= min(size.width, size.height)
        var metrics = NodeMetrics(
            size: size, label: look.label, titleSize: isGroup ? labels.titleSize(of: look) : nil,
            direction: look.direction)
        metrics.exactShape = isPill && !isGroup ? .stadium : look.exactShape
        if isGroup { metrics.trim = look.extra.map { GroupTrim($0.unboxed) } }
        if look.outsideLabel != nil { metrics.outsideLabel = labels.outsideLabel(of: look)?.size }
        if !isGroup, !look.hasTableOrImage, look.extra?.unboxed.overflows == true {
            let label = labels.place(look, in: FlowRect(origin: .zero, size: size), isSizeStated: isSizeStated)
            if label.overflows { metrics.spill = label.texts.first?.block.size ?? .zero }
        }
        var table: PlacedContent?
        if !isGroup, look.hasTableOrImage {
            table = labels.place(look, in: FlowRect(origin: .zero, size: size), isSizeStated: isSizeStated)
            metrics.ports = table?.ports ?? []
            metrics.sharesTop = options.isForPage && look.hasTitleBar
        }
        tell(look.faults, about: .node(id))
        return (metrics, table)
    }

    mutating func measure(_ look: EdgeAppearance, id: String, style: EdgeStyle?) throws -> MeasuredEdge {
        try refuseExcess(in: look.label, of: .edge(id))
        try refuseExcess(in: look.startLabel, of: .edge(id))
        try refuseExcess(in: look.endLabel, of: .edge(id))
        let edge = MeasuredEdge(look, style: style, setter: labels)
        tell(look.faults, about: .edge(id))
        return edge
    }

    /// Measures the heading, which comes last.
    mutating func finishMeasuring() throws {
        contentWarnings += labels.measurer.images.takeFaults().map { Diagnostic(.warning, $0) }
        if let heading {
            try refuseExcess(in: heading.content, of: nil)
            _ = labels.heading(heading, graphWidth: 0)
            tell([], about: nil)
        }
        warnings += contentWarnings
    }

    /// Says so if a layout is wider than the user allowed.
    func warnings(ofWidth contentWidth: Double) -> [Diagnostic] {
        let width = (contentWidth + 2 * options.margins.width).rounded(.up)
        // A page shrinks its pictures, and nobody sees a twentieth.
        let allowedShare = options.isForSite ? 1.05 : 1
        guard let limit = options.maxWidth, width > limit * allowedShare else { return [] }
        let message = "the graph cannot be laid out \(limit.shortText) pixels wide, and takes \(width.shortText)"
        return [Diagnostic(.warning, message)]
    }

    private func refuseExcess(in content: FlowContent?, of subject: Diagnostic.Subject?) throws {
        guard let excess = content?.excess else { return }
        throw FlowError(.badInput, "\(subject?.name ?? "the heading"): \(excess)", subject: subject)
    }

    private mutating func tell(_ faults: [String], about subject: Diagnostic.Subject?) {
        guard !faults.isEmpty || labels.measurer.images.hasFaults else { return }
        for fault in faults + labels.measurer.images.takeFaults() where toldFaults.insert(fault).inserted {
            contentWarnings.append(
                Diagnostic(.warning, "\(subject?.name ?? "the heading"): \(fault)", subject: subject))
        }
    }
}

extension HanLanguage.Hints {
    mutating func read(_ look: NodeAppearance) {
        read(look.label)
        read(look.content)
        read(look.outsideLabel)
    }

    mutating func read(_ look: EdgeAppearance) {
        read(look.label)
        read(look.startLabel)
        read(look.endLabel)
    }
}
