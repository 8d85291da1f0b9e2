import FlowModel

/// Works out which ends of a document's square edges may run together.
struct Meetings {
    /// All that shows where two edges lie on each other.
    private struct Look: Hashable {
        let style: EdgeStyle?
        let isAnimated: Bool
        let end: EdgeEnd
        let markerStart: EdgeMarker?
        let markerEnd: EdgeMarker?
        let bundle: Int32?
    }

    /// A hollow triangle, by which subclasses point at their parent.
    private static let inheritance: FlowHead? = FlowHead(name: "onormal")

    private let isDirected: Bool
    private var numbers: [Look: Int32] = [:]

    init(isDirected: Bool) { self.isDirected = isDirected }

    /// Nil for a translucent line, which would be darker where it is shared.
    mutating func meeting<Payload>(at end: EdgeEnd, of edge: Edge<Payload>) -> Problem.Meeting? {
        guard edge.style?.opacity ?? 1 == 1, edge.style?.strokeColor?.opacity ?? 1 == 1 else { return nil }
        let marker = end == .source ? edge.markerStart : edge.markerEnd
        let bundle = end == .source ? edge.layout?.sharedStart : edge.layout?.sharedEnd
        let look = Look(
            style: edge.style, isAnimated: edge.animated, end: end, markerStart: edge.markerStart,
            markerEnd: edge.markerEnd, bundle: bundle)
        let number = numbers[look] ?? Int32(numbers.count)
        numbers[look] = number

        // A directed edge without heads may still get one at its target.
        let isBare = marker == nil && (end == .source || edge.markerStart != nil || !isDirected)
        // Dashes are counted from the source, so they would fill each other's gaps at a shared target.
        let keepsDashes = end == .source || (edge.style?.dash == nil && !edge.animated)
        let isInheritance = marker?.head != nil && marker?.head == Self.inheritance
        return Problem.Meeting(look: number, isWelcome: bundle != nil || (keepsDashes && (isBare || isInheritance)))
    }
}
