import FlowModel

/// A sequence diagram as it grows, with its participants known by name.
struct SequenceDraft {
    private(set) var diagram: SequenceDiagram = SequenceDiagram()
    private var indices: [String: Int] = [:]
    /// For each participant, how many of its bars are open.
    private var openBars: [Int] = []
    /// The step of the box that takes the participants who are declared now.
    private var box: Int?
    /// For each open frame: the bars that closed directly or deeper in it, and the step at which its present section starts.
    private var frames: [(closed: [Int: Int], closedEarlier: [Int: Int], section: Int)] = []

    var size: Int { diagram.participants.count + diagram.steps.count }

    func index(of name: String) -> Int { indices[name, default: 0] }

    /// Makes a participant if it is new, and changes what is given.
    mutating func declare(_ name: String, at offset: Int, label: FlowContent? = nil, shape: FlowShape? = nil) {
        if indices[name] == nil {
            indices[name] = diagram.participants.count
            diagram.participants.append(SequenceDiagram.Participant(name: name, at: offset))
            openBars.append(0)
        }
        let index = index(of: name)
        if let label { diagram.participants[index].label = label }
        if let shape { diagram.participants[index].shape = shape }
        if diagram.participants[index].box == nil { diagram.participants[index].box = box }
    }

    /// False if the participant is unknown, or has a link already.
    mutating func link(_ name: String, to address: String, titled title: String) -> Bool {
        guard let index = indices[name], diagram.participants[index].href == nil else { return false }
        diagram.participants[index].href = address
        diagram.participants[index].tooltip = title
        return true
    }

    /// False if the participant is unknown.
    mutating func style(_ name: String, with style: NodeStyle) -> Bool {
        guard let index = indices[name] else { return false }
        diagram.participants[index].style = diagram.participants[index].style?.overridden(by: style) ?? style
        return true
    }

    mutating func add(_ step: SequenceDiagram.Step, at offset: Int) {
        diagram.steps.append((step, offset))
        switch step {
        case .open: frames.append(([:], [:], diagram.steps.count))
        case .divide:
            let frame = frames.removeLast()
            frames.append(([:], frame.closed.merging(frame.closedEarlier, uniquingKeysWith: max), diagram.steps.count))
        case .close:
            let frame = frames.removeLast()
            if !frames.isEmpty { frames[frames.count - 1].closed.merge(frame.closed, uniquingKeysWith: +) }
        case .deactivate(let participant) where !frames.isEmpty:
            frames[frames.count - 1].closed[participant, default: 0] += 1
        default: break
        }
    }

    /// A bar that an earlier section of a frame closed is open again in this one, since only one of the two happens.
    private mutating func reopenBar(of participant: Int, at offset: Int) -> Bool {
        guard
            let depth = frames.lastIndex(where: {
                $0.closedEarlier[participant, default: 0] > $0.closed[participant, default: 0]
            }),
            !diagram.steps[frames[depth].section...].contains(where: { if case .box = $0.step { true } else { false } })
        else { return false }
        diagram.steps.insert((.activate(participant: participant), offset), at: frames[depth].section)
        for inner in frames.indices.dropFirst(depth + 1) { frames[inner].section += 1 }
        openBars[participant] += 1
        return true
    }

    mutating func activate(_ name: String, at offset: Int) {
        openBars[index(of: name)] += 1
        add(.activate(participant: index(of: name)), at: offset)
    }

    /// False if the participant is not active.
    mutating func deactivate(_ name: String, at offset: Int) -> Bool {
        guard let index = indices[name], openBars[index] > 0 || reopenBar(of: index, at: offset) else { return false }
        openBars[index] -= 1
        add(.deactivate(participant: index), at: offset)
        return true
    }

    mutating func openBox(title: FlowContent, color: FlowColor?, at offset: Int) {
        box = diagram.steps.count
        add(.box(title: title, color: color), at: offset)
    }

    mutating func closeBox() { box = nil }
}
