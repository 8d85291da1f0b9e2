/// Gives each thing in a written sequence the box or the line that shows it.
struct SequenceStyling {
    /// The order of painting, behind the messages, heads and notes.
    private enum Depth {
        static let bar: Int = -1
        static let lifeline: Int = -2
        static let frame: Int = -3
        static let box: Int = -4
    }

    /// A frame must show among lifelines, which a group's faint border would not.
    private static let frameTint: FlowColor = FlowColor(hex: 0x64748B)
    private static let frameRadius: Double = 4
    private static let noteRadius: Double = 3
    private static let tagBorderWidth: Double = 0.5
    private static let crossSize: Double = 14
    /// Shorter than a divider's dashes, so that a short reply still shows several.
    private static let replyDash: [Double] = [4, 3]
    private static let dividerOpacity: Double = 0.6
    private static let lifelineOpacity: Double = 0.55
    /// A lifeline that ends in a cross lends it its colour.
    private static let destroyedLifelineOpacity: Double = 0.8

    private(set) var parts: Parts = Parts()
    private(set) var script: SequenceScript = SequenceScript()
    private(set) var offsets: [(subject: Diagnostic.Subject, offset: Int)] = []

    private let diagram: SequenceDiagram
    /// Where in the source the thing is that is being styled.
    private var offset: Int = 0
    private var counts: [String: Int] = [:]
    private var openFrames: [String] = []
    /// The id of the box that each such step opens, by the step's index.
    private var boxIDs: [Int: String] = [:]

    init(_ diagram: SequenceDiagram) {
        self.diagram = diagram
        var destroyed: Set<Int> = []
        for (index, entry) in diagram.steps.enumerated() {
            if case .box = entry.step { boxIDs[index] = nextID(.box) }
            if case .message(let message) = entry.step { destroyed.formUnion(message.destroys) }
        }
        // Participants come first, as in the picture, and their lifelines last.
        for (index, participant) in diagram.participants.enumerated() {
            addHeadAndFoot(of: participant, hasFoot: diagram.hasFeet && !destroyed.contains(index))
        }
        for index in diagram.steps.indices { add(stepAt: index) }
        for index in diagram.participants.indices { addLifeline(of: index, isDestroyed: destroyed.contains(index)) }
    }

    private mutating func addHeadAndFoot(of participant: SequenceDiagram.Participant, hasFoot: Bool) {
        offset = participant.offset
        var look = NodeAppearance(showing: participant.label)
        look.exactShape = participant.shape
        look.style = participant.style
        look.href = participant.href
        look.tooltip = participant.tooltip
        var entry = SequenceScript.Participant(
            id: addBox(.participant, id: participant.name, look), lifeline: Self.id(.lifeline, participant.name),
            box: participant.box.flatMap { boxIDs[$0] })
        if hasFoot { entry.foot = addBox(.foot, id: Self.id(.foot, participant.name), look) }
        script.participants.append(entry)
    }

    private mutating func addLifeline(of index: Int, isDestroyed: Bool) {
        offset = diagram.participants[index].offset
        let entry = script.participants[index]
        let cross = EdgeMarker(type: .arrowClosed, width: Self.crossSize, height: Self.crossSize, shape: .cross)
        let style = EdgeStyle(
            strokeWidth: 1, opacity: isDestroyed ? Self.destroyedLifelineOpacity : Self.lifelineOpacity)
        let look = EdgeAppearance(style: style, markerEnd: isDestroyed ? cross : nil)
        addLine(.lifeline, id: entry.lifeline, from: entry.id, to: entry.foot ?? entry.id, look, zIndex: Depth.lifeline)
    }

    private mutating func add(stepAt index: Int) {
        offset = diagram.steps[index].offset
        switch diagram.steps[index].step {
        case .box(let title, let color):
            guard diagram.participants.contains(where: { $0.box == index }) else { return }
            var look = NodeAppearance(showing: title)
            look.style = color.map { NodeStyle(backgroundColor: $0) }
            addBox(.box, id: boxIDs[index], look, zIndex: Depth.box)
        case .message(let message):
            add(message)
        case .note(let text, let place, let from, let to):
            var look = NodeAppearance(showing: SequenceLabels.note(text, acrossGaps: abs(from - to) + 1))
            look.color = .note
            look.style = NodeStyle(borderRadius: Self.noteRadius)
            script.steps.append(.note(node: addBox(.note, look), place: place, from: name(from), to: name(to)))
        case .activate(let participant):
            let bar = addBox(.activation, NodeAppearance(label: "", shape: .rectangle), zIndex: Depth.bar)
            script.steps.append(.activate(participant: name(participant), bar: bar))
        case .deactivate(let participant):
            script.steps.append(.deactivate(participant: name(participant)))
        case .open(let keyword, let title, let color):
            openFrame(keyword, title: title, color: color)
        case .divide(let title):
            let frame = openFrames.last ?? ""
            let look = EdgeAppearance(style: EdgeStyle(strokeWidth: 1, opacity: Self.dividerOpacity, dash: Dash.dashed))
            let line = addLine(.divider, from: frame, to: frame, look, zIndex: Depth.lifeline)
            script.steps.append(.divide(line: line, tag: addTag(nil, title: title)))
        case .close:
            _ = openFrames.popLast()
            script.steps.append(.close)
        }
    }

    private mutating func add(_ message: SequenceDiagram.Message) {
        let gaps = abs(message.sender - message.receiver)
        // A plate keeps lifelines out of the text, and between neighbours there are none.
        let style = EdgeStyle(
            dash: message.isReply ? Self.replyDash : nil, labelBackgroundColor: gaps <= 1 ? .transparent : nil)
        let label = SequenceLabels.message(message.label, acrossGaps: gaps, of: diagram.participants.count - 1)
        let look = EdgeAppearance(
            label: message.label.isBlank ? nil : label.asStored,
            style: style == EdgeStyle() ? nil : style, markerStart: message.startHead, markerEnd: message.endHead)
        let line = addLine(.message, from: name(message.sender), to: name(message.receiver), look)
        script.steps.append(.message(edge: line, creates: message.creates, destroys: message.destroys.map(name)))
    }

    private mutating func openFrame(_ keyword: String?, title: FlowContent, color: FlowColor?) {
        let band = NodeStyle(backgroundColor: color, borderWidth: 0, borderRadius: Self.frameRadius)
        let outline = NodeStyle(backgroundColor: .transparent, borderRadius: Self.frameRadius)
        let look =
            keyword == nil
            ? NodeAppearance(label: "", style: band) : NodeAppearance(label: "", color: Self.frameTint, style: outline)
        let frame = addBox(.frame, look, zIndex: Depth.frame)
        openFrames.append(frame)
        script.steps.append(.open(frame: frame, tag: addTag(keyword, title: title)))
    }

    private mutating func addTag(_ keyword: String?, title: FlowContent) -> String? {
        guard let content = SequenceLabels.tag(keyword, title: title) else { return nil }
        var look = NodeAppearance(showing: content)
        look.style = NodeStyle(borderWidth: Self.tagBorderWidth, borderRadius: Self.frameRadius)
        return addBox(.tag, look)
    }

    /// Returns the box's id, which by default is the next of its role.
    @discardableResult
    private mutating func addBox(_ role: PartRole, id: String? = nil, _ look: NodeAppearance, zIndex: Int = 0) -> String
    {
        let id = id ?? nextID(role)
        parts.boxes.append(Parts.Box(id: id, role: role, look: look, zIndex: zIndex))
        offsets.append((.node(id), offset))
        return id
    }

    @discardableResult
    private mutating func addLine(
        _ role: PartRole, id: String? = nil, from source: String, to target: String, _ look: EdgeAppearance,
        zIndex: Int = 0
    ) -> String {
        let id = id ?? nextID(role)
        parts.lines.append(Parts.Line(id: id, role: role, source: source, target: target, look: look, zIndex: zIndex))
        offsets.append((.edge(id), offset))
        return id
    }

    private func name(_ participant: Int) -> String { diagram.participants[participant].name }

    private mutating func nextID(_ role: PartRole) -> String {
        counts[role.name, default: 0] += 1
        return Self.id(role, String(counts[role.name, default: 0]))
    }

    /// No participant's name can hold a colon, so this is never one.
    private static func id(_ role: PartRole, _ name: String) -> String { role.name + ":" + name }
}

extension NodeAppearance {
    fileprivate init(showing content: FlowContent) {
        self.init(label: content.plainText)
        self.content = content.isPlain ? nil : content.asStored
    }
}
