import FlowModel

/// Works out which ends of a document's square edges may run together.
struct Meetings {
    /// All that shows where two edges lie on each other.
    private struct Look: Hashable {
        let style: EdgeStyle?
        let isAnimated: Bool
        let markerStart: EdgeMarker?
        let markerEnd: EdgeMarker?
    }

    /// Ends that agree in all of this may run together.
    private struct Kind: Hashable {
        let look: Int
        let end: EdgeEnd
        let bundle: Int32?
    }

    /// A hollow triangle, by which subclasses point at their parent.
    private static let inheritance: FlowHead? = FlowHead(name: "onormal")

    private let isDirected: Bool
    private var looks: [Look: Int] = [:]
    /// Most edges look like the one before, and a look is slow to hash.
    private var last: (look: Look, number: Int)?
    private var kinds: [Kind: Int32] = [:]

    init(isDirected: Bool) { self.isDirected = isDirected }

    /// Nil for a translucent line, which would be darker where it is shared.
    mutating func look<Payload>(of edge: Edge<Payload>) -> Int? {
        guard edge.style?.opacity ?? 1 == 1, edge.style?.strokeColor?.opacity ?? 1 == 1 else { return nil }
        let look = Look(
            style: edge.style, isAnimated: edge.animated, markerStart: edge.markerStart, markerEnd: edge.markerEnd)
        if let last, last.look == look { return last.number }
        let number = looks[look] ?? looks.count
        looks[look] = number
        last = (look, number)
        return number
    }

    mutating func meeting<Payload>(at end: EdgeEnd, of edge: Edge<Payload>, look: Int) -> Problem.Meeting {
        let marker = end == .source ? edge.markerStart : edge.markerEnd
        let bundle = end == .source ? edge.layout?.sharedStart : edge.layout?.sharedEnd
        let kind = Kind(look: look, end: end, bundle: bundle)
        let number = kinds[kind] ?? Int32(kinds.count)
        kinds[kind] = number

        // A directed edge without heads may still get one at its target.
        let isBare = marker == nil && (end == .source || edge.markerStart != nil || !isDirected)
        // Dashes are counted from the source, so they would fill each other's gaps at a shared target.
        let keepsDashes = end == .source || (edge.style?.dash == nil && !edge.animated)
        let isInheritance = marker?.head != nil && marker?.head == Self.inheritance
        return Problem.Meeting(look: number, isWelcome: bundle != nil || (keepsDashes && (isBare || isInheritance)))
    }
}
