import FlowModel

/// A sequence diagram by the indices of its boxes and lines, with sizes. Ids stop here.
struct SequenceProblem {
    struct Column {
        let head: Int
        let lifeline: Int
        let foot: Int?
        let box: Int?
    }

    enum Step {
        case message(edge: Int, from: Int, to: Int, creates: Bool, destroys: [Int])
        case note(node: Int, place: SequenceScript.NotePlace, columns: ClosedRange<Int>)
        case activate(column: Int, bar: Int)
        case deactivate(column: Int)
        case open(frame: Int, tag: Int?)
        case divide(line: Int, tag: Int?)
        case close
    }

    /// By the box's index. That of a band is its title's.
    let sizes: [FlowSize]
    /// By the line's index.
    let labels: [FlowSize?]
    private(set) var columns: [Column] = []
    private(set) var steps: [Step] = []

    /// - Throws: `FlowError` if the script and the parts do not agree.
    init(_ sequence: StyledSequence, metrics: DocumentMetrics) throws {
        let script = sequence.script
        let parts = sequence.parts
        sizes = zip(parts.boxes, metrics.nodes).map { $0.role.has(.band) ? $1.titleSize ?? .zero : $1.size }
        labels = metrics.edgeLabels
        var nodes = Places(parts.boxes.map { $0.isHidden ? nil : $0.id })
        var edges = Places(parts.lines.map { $0.isHidden ? nil : $0.id })
        var columnIDs = Places(script.participants.map(\.id))
        for participant in script.participants {
            columns.append(
                Column(
                    head: try nodes.take(participant.id), lifeline: try edges.take(participant.lifeline),
                    foot: try participant.foot.map { try nodes.take($0) },
                    box: try participant.box.map { try nodes.take($0) }))
        }
        var depth = 0
        for step in script.steps {
            switch step {
            case .message(let id, let creates, let destroys):
                let place = try edges.take(id)
                let edge = parts.lines[place]
                steps.append(
                    .message(
                        edge: place, from: try columnIDs.take(edge.source), to: try columnIDs.take(edge.target),
                        creates: creates,
                        destroys: try destroys.map { try columnIDs.take($0) }))
            case .note(let id, let place, let from, let to):
                let first = try columnIDs.take(from)
                let second = try columnIDs.take(to)
                steps.append(
                    .note(node: try nodes.take(id), place: place, columns: min(first, second)...max(first, second)))
            case .activate(let participant, let bar):
                steps.append(.activate(column: try columnIDs.take(participant), bar: try nodes.take(bar)))
            case .deactivate(let participant): steps.append(.deactivate(column: try columnIDs.take(participant)))
            case .open(let frame, let tag):
                depth += 1
                steps.append(.open(frame: try nodes.take(frame), tag: try tag.map { try nodes.take($0) }))
            case .divide(let line, let tag) where depth > 0:
                steps.append(.divide(line: try edges.take(line), tag: try tag.map { try nodes.take($0) }))
            case .close where depth > 0:
                depth -= 1
                steps.append(.close)
            case .divide, .close: throw FlowError(.badInput, "the sequence has a step of a frame outside any frame")
            }
        }
        steps += Array(repeating: .close, count: depth)
        if let id = nodes.unused ?? edges.unused {
            throw FlowError(
                .badInput, "\(id.quoted) has no place in the sequence; remove it, or the \"sequence\" of \"picture\"")
        }
    }
}

/// Finds ids, and remembers which were asked for.
private struct Places {
    private let ids: [String?]
    private var places: [String: Int] = [:]
    private var isUsed: [Bool]

    /// - Parameter ids: Nil for a part that is hidden.
    init(_ ids: [String?]) {
        self.ids = ids
        isUsed = ids.map { $0 == nil }
        for case (let place, let id?) in ids.enumerated().reversed() { places[id] = place }
    }

    var unused: String? { isUsed.firstIndex(of: false).flatMap { ids[$0] } }

    mutating func take(_ id: String) throws -> Int {
        guard let place = places[id] else {
            throw FlowError(.badInput, "the sequence names \(id.quoted), which is not drawn")
        }
        isUsed[place] = true
        return place
    }
}
