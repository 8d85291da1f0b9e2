import FlowModel

/// For each frame, the smallest of the groups that it lies in. Some formats have no other parents.
func smallestHolders(of places: [FlowRect?], among candidates: [Int], location: (Int) -> TextLocation) throws -> [Int?]
{
    let frames = places.map { $0 ?? .zero }
    // Of two equal groups the earlier is the outer one, so that none can end up inside itself.
    func isSmaller(_ a: Int, _ b: Int) -> Bool {
        (frames[a].width * frames[a].height, b) < (frames[b].width * frames[b].height, a)
    }
    var found = [Int?](repeating: nil, count: frames.count)
    let groups = candidates.filter { places[$0] != nil }
    guard let extent = FlowRect(enclosing: groups.map { frames[$0] }) else { return found }

    // A sweep compares a node only with the groups that span its leading side. It runs the way that fewer do.
    let total = groups.reduce(XYPosition.zero) { $0 + XYPosition(x: frames[$1].width, y: frames[$1].height) }
    let swept = total.x * extent.height > total.y * extent.width ? frames.map(\.transposed) : frames
    var waiting = groups.sorted { swept[$0].x < swept[$1].x }[...]
    var spanning: [Int] = []
    for index in frames.indices.filter({ places[$0] != nil }).sorted(by: { swept[$0].x < swept[$1].x }) {
        while let group = waiting.first, swept[group].x <= swept[index].x { spanning.append(waiting.removeFirst()) }
        spanning.removeAll { swept[$0].maxX < swept[index].x }
        let holders = spanning.filter { frames[$0].contains(frames[index]) && isSmaller(index, $0) }
        guard holders.count <= Limits.nesting else {
            throw FlowError(.badInput, Limits.nestingMessage("groups"), location: location(index))
        }
        found[index] = holders.min(by: isSmaller)
    }
    return found
}
