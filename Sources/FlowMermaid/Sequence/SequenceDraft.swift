import FlowModel

/// A sequence diagram as it grows, with its participants known by name.
struct SequenceDraft {
    private(set) var diagram: SequenceDiagram = SequenceDiagram()
    private var indices: [String: Int] = [:]
    /// For each participant, how many of its bars are open.
    private var openBars: [Int] = []
    /// The step of the box that takes the participants who are declared now.
    private var box: Int?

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

    mutating func add(_ step: SequenceDiagram.Step, at offset: Int) { diagram.steps.append((step, offset)) }

    mutating func activate(_ name: String, at offset: Int) {
        openBars[index(of: name)] += 1
        add(.activate(participant: index(of: name)), at: offset)
    }

    /// False if the participant is not active.
    mutating func deactivate(_ name: String, at offset: Int) -> Bool {
        guard let index = indices[name], openBars[index] > 0 else { return false }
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
