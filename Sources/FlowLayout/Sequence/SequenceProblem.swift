import FlowModel

/// The lengths that decide the look of a sequence diagram.
enum SequenceMeasures {
    /// Between the boxes of neighbouring participants.
    static let headGap: Double = 20
    /// Between a lifeline and a label or a note beside it.
    static let margin: Double = 10
    /// Between one step and the next.
    static let stepGap: Double = 12
    /// Between a message's line and its label above it.
    static let labelLift: Double = 3
    /// The height that a message without a label takes.
    static let bareMessage: Double = 8
    /// The shortest line that still shows its dashes and heads.
    static let shortestMessage: Double = 48
    static let selfLoop: FlowSize = FlowSize(width: 30, height: 18)
    static let barWidth: Double = 10
    static let shortestBar: Double = 12
    /// How far a note reaches past the outer lifelines that it lies over.
    static let noteOverhang: Double = 22
    /// Between a frame and what it holds.
    static let frameInset: Double = 10
    /// How far a frame reaches past a lifeline at least.
    static let frameReach: Double = 14
    /// From the last message of a participant that is destroyed to the cross that ends it.
    static let deathDrop: Double = 20
}

/// A sequence diagram by places in its visible graph, with sizes. Ids stop here.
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

    /// By the node's place. That of a box is its title's.
    let sizes: [FlowSize]
    /// By the edge's place.
    let labels: [FlowSize?]
    private(set) var columns: [Column] = []
    private(set) var steps: [Step] = []

    /// - Throws: `FlowError` if the script and the document do not have the same parts.
    init<NodeData, EdgeData>(
        _ script: SequenceScript, of document: SwiftFlowDocument<NodeData, EdgeData>, graph: VisibleGraph,
        metrics: DocumentMetrics
    ) throws {
        sizes = graph.nodes.map {
            $0.isGroup ? metrics.nodes[$0.index].titleSize ?? .zero : metrics.nodes[$0.index].size
        }
        labels = graph.edges.map { metrics.edgeLabels[$0.index] }
        var nodes = Places(graph.nodes.map { document.nodes[$0.index].id })
        var edges = Places(graph.edges.map { document.edges[$0.index].id })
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
                let edge = document.edges[graph.edges[place].index]
                steps.append(
                    .message(
                        edge: place, from: try columnIDs.take(edge.source), to: try columnIDs.take(edge.target),
                        creates: creates,
                        destroys: try destroys.map { try columnIDs.take($0) }))
            case .note(let id, let place, let from, let to):
                let (first, second) = (try columnIDs.take(from), try columnIDs.take(to))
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
    private let ids: [String]
    private let places: [String: Int]
    private var isUsed: [Bool]

    init(_ ids: [String]) {
        self.ids = ids
        places = Dictionary(zip(ids, ids.indices)) { first, _ in first }
        isUsed = ids.map { _ in false }
    }

    var unused: String? { isUsed.firstIndex(of: false).map { ids[$0] } }

    mutating func take(_ id: String) throws -> Int {
        guard let place = places[id] else {
            throw FlowError(.badInput, "the sequence names \(id.quoted), which is not drawn")
        }
        isUsed[place] = true
        return place
    }
}
