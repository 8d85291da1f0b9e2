import FlowModel
import FlowRender

/// The elements of two drawings, paired.
struct Matching<Element> {
    private let old: [Element]
    private let new: [Element]
    /// For each new element, the place of the old one that it is.
    private var partners: [Int?]
    private var isTaken: [Bool]

    init(_ old: [Element], _ new: [Element]) {
        self.old = old
        self.new = new
        partners = Array(repeating: nil, count: new.count)
        isTaken = Array(repeating: false, count: old.count)
    }

    var removed: [Element] { old.indices.filter { !isTaken[$0] }.map { old[$0] } }
    var added: [Element] { new.indices.filter { partners[$0] == nil }.map { new[$0] } }
    /// In the order of the new drawing.
    var pairs: [(old: Element, new: Element)] {
        zip(partners, new).compactMap { partner, new in partner.map { (old[$0], new) } }
    }

    /// Pairs those that are still alone and have equal keys, in their order. One without a key stays alone.
    mutating func pair<Key: Hashable>(by key: (Element) -> Key?) {
        var waiting: [Key: [Int]] = [:]
        for index in old.indices.reversed() where !isTaken[index] {
            if let key = key(old[index]) { waiting[key, default: []].append(index) }
        }
        for index in new.indices where !waiting.isEmpty && partners[index] == nil {
            guard let partner = key(new[index]).flatMap({ waiting[$0]?.popLast() }) else { continue }
            partners[index] = partner
            isTaken[partner] = true
        }
    }
}

extension Matching<Geometry.Box> {
    init(nodesOf old: Geometry, _ new: Geometry) {
        self.init(old.nodes, new.nodes)
        // Where parts are only numbered, one more would rename all that follow.
        pair { box in box.role.has(.numbered) ? box.label.map { [box.role.name, $0.text] } : nil }
        pair(by: \.id)
    }
}

extension Matching<Geometry.Line> {
    /// Editors give a wire a new id whenever it is drawn or moved, so what it joins counts for more than its id.
    init(edgesOf old: Geometry, _ new: Geometry) {
        self.init(old.edges, new.edges)
        pair { $0.wiring + [$0.label?.text, $0.id] }
        pair { $0.wiring + [$0.label?.text] }
        pair { $0.role.has(.numbered) ? $0.label?.text : nil }
        pair { $0.wiring + [$0.id] }
        // Two numbered lines between the same boxes need have nothing else in common.
        func pairWires(by key: (Geometry.Line) -> [String?]?) { pair { $0.role.has(.numbered) ? nil : key($0) } }
        pairWires(by: \.wiring)
        pair(by: \.id)
        // What is left was moved if it kept its nodes, or one of its ports.
        pairWires { [$0.source, $0.target] }
        pairWires { line in line.targetHandle.map { [line.target, $0] } }
        pairWires { line in line.sourceHandle.map { [line.source, $0] } }
    }
}

extension Geometry.Line {
    var wiring: [String?] { [source, sourceHandle, target, targetHandle] }
}

extension Matching: Sendable where Element: Sendable {}
