import FlowModel

/// A sequence diagram as it grows: its script, and a node or an edge for all that it shows.
struct SequenceDraft {
    private struct Participant {
        let id: String
        let offset: Int
        var label: FlowContent
        var shape: FlowShape = .rounded
        var box: String?
        var href: String?
        var tooltip: String?
        var isDestroyed: Bool = false
        var openBars: Int = 0
    }

    private static let tagPadding: FlowSize = FlowSize(width: 8, height: 3)
    private static let notePadding: FlowSize = FlowSize(width: 14, height: 10)
    /// About the characters that fit between two lifelines at their usual distance.
    private static let charactersInGap: Int = 24
    /// A frame must show among lifelines, which a group's faint border would not.
    private static let frameTint: FlowColor = FlowColor(hex: 0x64748B)
    private static let tagScale: Double = 0.92
    private static let crossSize: Double = 14
    /// Shorter than a divider's dashes, so that a short reply still shows several.
    private static let replyDash: [Double] = [4, 3]
    private static let dividerOpacity: Double = 0.6
    private static let lifelineOpacity: Double = 0.55
    /// A lifeline that ends in a cross lends it its colour.
    private static let destroyedLifelineOpacity: Double = 0.8
    /// In characters, for a frame's title and for lines that the author broke.
    private static let longestKeptLine: Int = 60

    private(set) var reading: Reading = Reading(format: .mermaid)
    private var script: SequenceScript = SequenceScript()
    private var participants: [Participant] = []
    private var places: [String: Int] = [:]
    private var counts: [SequencePart: Int] = [:]
    /// The box that takes the participants who are declared now.
    var box: String?

    var size: Int { participants.count + reading.document.nodes.count + reading.document.edges.count }

    /// Makes a participant if it is new, and changes what is given.
    mutating func declare(_ id: String, at offset: Int, label: FlowContent? = nil, shape: FlowShape? = nil) {
        if places[id] == nil {
            places[id] = participants.count
            participants.append(Participant(id: id, offset: offset, label: FlowContent(id)))
        }
        let place = places[id, default: 0]
        participants[place].label = label ?? participants[place].label
        participants[place].shape = shape ?? participants[place].shape
        participants[place].box = participants[place].box ?? box
    }

    mutating func link(_ id: String, to address: String, titled title: String) -> Bool {
        guard let place = places[id], participants[place].href == nil else { return false }
        (participants[place].href, participants[place].tooltip) = (address, title)
        return true
    }

    mutating func addMessage(
        from source: String, to target: String, arrow: SequenceArrow, label: FlowContent, creates: Bool,
        destroys: [String], at offset: Int
    ) {
        var edge = Edge<JSONValue>(
            id: nextID(.message), source: source, target: target, markerStart: arrow.start, markerEnd: arrow.end,
            style: arrow.isDotted ? EdgeStyle(dash: Self.replyDash) : nil)
        let span = abs(places[source, default: 0] - places[target, default: 0])
        // A plate keeps lifelines out of the text, and between neighbours there are none.
        if span <= 1 { edge.style = EdgeStyle(dash: edge.style?.dash, labelBackgroundColor: .transparent) }
        edge.show(Self.unwrapped(label, acrossGaps: span, padding: .zero))
        add(edge, at: offset)
        for id in destroys { participants[places[id, default: 0]].isDestroyed = true }
        script.steps.append(.message(edge: edge.id, creates: creates, destroys: destroys))
    }

    mutating func addNote(
        _ text: FlowContent, _ place: SequenceScript.NotePlace, from: String, to: String, at offset: Int
    ) {
        let id = addNode(
            nextID(.note),
            Self.unwrapped(
                text, acrossGaps: abs(places[from, default: 0] - places[to, default: 0]) + 1, padding: Self.notePadding),
            tint: .note, style: NodeStyle(borderRadius: 3), at: offset)
        script.steps.append(.note(node: id, place: place, from: from, to: to))
    }

    mutating func activate(_ id: String, at offset: Int) {
        participants[places[id, default: 0]].openBars += 1
        script.steps.append(
            .activate(participant: id, bar: addNode(nextID(.activation), "", shape: .rectangle, zIndex: -1, at: offset))
        )
    }

    /// False if the participant is not active.
    mutating func deactivate(_ id: String) -> Bool {
        guard let place = places[id], participants[place].openBars > 0 else { return false }
        participants[place].openBars -= 1
        script.steps.append(.deactivate(participant: id))
        return true
    }

    /// Without a keyword it is a band of colour. Returns the frame's id.
    mutating func openFrame(_ keyword: String?, title: FlowContent, color: FlowColor?, at offset: Int) -> String {
        let style =
            keyword == nil
            ? NodeStyle(backgroundColor: color, borderWidth: 0, borderRadius: 4)
            : NodeStyle(backgroundColor: .transparent, borderRadius: 4)
        let frame = addNode(
            nextID(.frame), "", tint: keyword == nil ? nil : Self.frameTint, style: style, zIndex: -3, at: offset)
        script.steps.append(.open(frame: frame, tag: addTag(keyword, title: title, at: offset)))
        return frame
    }

    mutating func divide(_ frame: String, title: FlowContent, at offset: Int) {
        let line = Edge<JSONValue>(
            id: nextID(.divider), source: frame, target: frame, zIndex: -2,
            style: EdgeStyle(strokeWidth: 1, opacity: Self.dividerOpacity, dash: Dash.dashed))
        add(line, at: offset)
        script.steps.append(.divide(line: line.id, tag: addTag(nil, title: title, at: offset)))
    }

    mutating func closeFrame() { script.steps.append(.close) }

    mutating func openBox(title: FlowContent, color: FlowColor?, at offset: Int) {
        box = addNode(nextID(.box), title, style: NodeStyle(backgroundColor: color).nilIfEmpty, zIndex: -4, at: offset)
    }

    /// - Parameter hasFeet: Whether the participants are repeated at the bottom.
    consuming func finished(picture: PictureInfo, hasFeet: Bool) -> Reading {
        // Participants come first, as in the picture.
        let (others, offsets) = (reading.document.nodes, reading.nodeOffsets)
        (reading.document.nodes, reading.nodeOffsets) = ([], [])
        for participant in participants {
            var entry = SequenceScript.Participant(
                id: participant.id, lifeline: SequencePart.lifeline.id(participant.id), box: participant.box)
            if hasFeet, !participant.isDestroyed { entry.foot = SequencePart.foot.id(participant.id) }
            for case let id? in [participant.id, entry.foot] {
                _ = addNode(
                    id, participant.label, shape: participant.shape, link: (participant.href, participant.tooltip),
                    at: participant.offset)
            }
            let cross = EdgeMarker(type: .arrowClosed, width: Self.crossSize, height: Self.crossSize, shape: .cross)
            add(
                Edge(
                    id: entry.lifeline, source: participant.id, target: entry.foot ?? participant.id,
                    markerEnd: participant.isDestroyed ? cross : nil, zIndex: -2,
                    style: EdgeStyle(
                        strokeWidth: 1,
                        opacity: participant.isDestroyed ? Self.destroyedLifelineOpacity : Self.lifelineOpacity)),
                at: participant.offset)
            script.participants.append(entry)
        }
        let boxes = Set(participants.compactMap(\.box))
        for (node, offset) in zip(others, offsets) where SequencePart(id: node.id) != .box || boxes.contains(node.id) {
            reading.document.nodes.append(node)
            reading.nodeOffsets.append(offset)
        }
        reading.document.picture = picture
        (reading.document.picture.sequence, reading.document.isDirected) = (script, false)
        return reading
    }

    /// Keeps the lines of a text that has the room for them, or that its author broke into lines of a usual length.
    private static func unwrapped(_ text: FlowContent, acrossGaps gaps: Int, padding: FlowSize) -> FlowContent {
        let lines = text.plainText.split(whereSeparator: \.isNewline)
        let longest = lines.lazy.map(\.count).max() ?? 0
        guard longest > charactersInGap, longest <= max(charactersInGap * gaps, lines.count > 1 ? longestKeptLine : 0)
        else {
            return text
        }
        var cell = FlowTable.Cell(text)
        (cell.padding, cell.keepsLines) = (padding, true)
        return .table(FlowTable(rows: [[cell]]))
    }

    private mutating func addTag(_ keyword: String?, title: FlowContent, at offset: Int) -> String? {
        var lines =
            title.plainText.isEmpty ? [FlowText.Line(spans: [])] : FlowText("[\(title.plainText)]", style: .muted).lines
        if let keyword {
            lines[0].spans.insert(FlowText.Span(keyword + (title.plainText.isEmpty ? "" : "  "), style: .bold), at: 0)
        }
        guard !lines[0].spans.isEmpty else { return nil }
        var cell = FlowTable.Cell(FlowContent.text(FlowText(lines: lines)).restyled { $0.scale = Self.tagScale })
        (cell.alignment, cell.padding, cell.keepsLines) = (
            .left, Self.tagPadding, title.plainText.count <= Self.longestKeptLine
        )
        return addNode(
            nextID(.tag), .table(FlowTable(rows: [[cell]])), style: NodeStyle(borderWidth: 0.5, borderRadius: 4),
            at: offset)
    }

    private mutating func nextID(_ part: SequencePart) -> String {
        counts[part, default: 0] += 1
        return part.id(counts[part, default: 0])
    }

    private mutating func addNode(
        _ id: String, _ content: FlowContent, shape: FlowShape = .rounded, tint: FlowColor? = nil,
        style: NodeStyle? = nil,
        zIndex: Int = 0, link: (href: String?, tooltip: String?) = (nil, nil), at offset: Int
    ) -> String {
        var data = JSONObject()
        data.show(content)
        data.set(shape)
        data["color"] = tint.map { .string($0.hexText) }
        data.setLink(href: link.href, tooltip: link.tooltip)
        var node = Node(id: id, position: .zero, data: JSONValue.object(data), zIndex: zIndex, style: style)
        node.isPlaced = false
        reading.document.nodes.append(node)
        reading.nodeOffsets.append(offset)
        return id
    }

    private mutating func add(_ edge: Edge<JSONValue>, at offset: Int) {
        reading.document.edges.append(edge)
        reading.edgeOffsets.append(offset)
    }
}
