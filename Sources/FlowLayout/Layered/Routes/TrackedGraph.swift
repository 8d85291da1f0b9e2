import FlowModel

/// A placed graph in which each orthogonal segment that moves sideways has a horizontal track in its gap (Sander, 2003).
///
/// Among segments that run the same way, the one that starts furthest ahead goes on top, which adds no crossing.
/// Segments that run opposite ways cross once either way, so they are interleaved as their vertical lines demand.
/// The segments of a trunk share one track.
/// A free port may have moved a little, to be off another edge's vertical line.
struct TrackedGraph: LayeredStage {
    /// Half the least room between two segments on one track.
    private static let besideTrack: Double = 4
    /// Vertical lines that are nearer than this read as one.
    private static let sameLine: Double = 2

    let graph: LayeredGraph
    private(set) var placed: PlacedGraph
    /// For each edge, how many levels of arches pass over it.
    let archDepths: [Int]
    /// For each segment, its track, and a short step at the top of its gap that keeps it off another's vertical line.
    private(set) var tracks: [Int]
    private(set) var sidesteps: [Double]
    /// The number of tracks in the gap below each row.
    private(set) var trackCounts: [Int]

    static func pitch(for tracks: Int) -> Double {
        LayeredMeasures.trackPitches.first { tracks <= $0.mostTracks }?.pitch ?? 0
    }

    /// The room between a row and the nearest track.
    func margin(beside row: Int) -> Double {
        graph.rows[row].isThin ? LayeredMeasures.thinTrackMargin : LayeredMeasures.trackMargin
    }

    /// The height that the tracks below a row need.
    func roomForTracks(below row: Int) -> Double {
        let count = trackCounts[row]
        return count == 0
            ? 0 : margin(beside: row) + Self.pitch(for: count) * Double(count - 1) + margin(beside: row + 1)
    }

    init(_ placed: PlacedGraph) {
        graph = placed.graph
        self.placed = placed
        archDepths = placed.archDepths()
        tracks = placed.segments.map { _ in 0 }
        sidesteps = placed.segments.map { _ in 0 }
        trackCounts = placed.graph.rows.map { _ in 0 }
        guard problem.edges.contains(where: \.style.isOrthogonal) else { return }
        let gaps = graph.gaps
        for row in graph.rows.indices { assignTracks(below: row, gap: gaps[row]) }
    }

    private mutating func assignTracks(below row: Int, gap: ArraySlice<Int>) {
        let turning = gap.filter { index in
            let edge = segments[index].edge
            return problem.edges[edge].style.isOrthogonal && !chains[edge].isFlat && abs(placed.run(of: index)) > 0.01
        }
        guard !turning.isEmpty else { return }
        let stacked = bundled(stackingOrder(of: turning, in: gap))
        if stacked.count < turning.count { stepOffLines(of: stacked, in: gap) }
        let spans = stacked.map(span(of:))
        var skyline = Skyline(spans.flatMap { [$0.lowerBound, $0.upperBound] })
        let first = turning.contains { sidesteps[$0] != 0 } ? 1 : 0
        for (bundle, span) in zip(stacked, spans) {
            let track = first + skyline.stack(span)
            for index in bundle { tracks[index] = track }
            trackCounts[row] = max(trackCounts[row], track + 1)
        }
    }

    /// Segments from the top down, with those of each trunk together.
    ///
    /// A trunk that forks lies as low as its lowest segment, and one that joins as high as its highest. Then it crosses
    /// nothing that none of its segments would.
    private func bundled(_ stacked: [Int]) -> [[Int]] {
        var members: [Trunk: [Int]] = [:]
        for index in stacked { if let trunk = placed.trunks[index] { members[trunk, default: []].append(index) } }
        return stacked.compactMap { index in
            guard let trunk = placed.trunks[index], let bundle = members[trunk] else { return [index] }
            return index == (trunk.end == .upper ? bundle.last : bundle.first) ? bundle : nil
        }
    }

    /// A trunk has moved its segments to other tracks, so one may now come down on the line on which another goes on.
    private mutating func stepOffLines(of stacked: [[Int]], in gap: ArraySlice<Int>) {
        var lines = gap.flatMap { [placed.x(of: $0, .upper), placed.x(of: $0, .lower)] }.sorted()
        let goingOn = stacked.enumerated().flatMap { level, bundle in
            bundle.map { (x: placed.x(of: $0, .lower), level: level) }
        }.sorted { $0.x < $1.x }
        for (level, bundle) in stacked.enumerated() {
            for (from, sharing) in Dictionary(grouping: bundle, by: { placed.x(of: $0, .upper) }).sorted(by: {
                $0.key < $1.key
            }) {
                let near = goingOn[goingOn.partitionPoint { $0.x > from - Self.sameLine }...].prefix {
                    $0.x < from + Self.sameLine
                }
                guard sidesteps[sharing[0]] == 0, near.contains(where: { $0.level < level }) else { continue }
                let line = Self.freeLine(from: from, toward: placed.x(of: sharing[0], .lower), among: lines)
                lines.insert(line, at: lines.partitionPoint { $0 >= line })
                for index in sharing { sidesteps[index] = line - from }
            }
        }
    }

    private func span(of bundle: [Int]) -> ClosedRange<Double> {
        var low = Double.infinity
        var high = -Double.infinity
        for index in bundle {
            low = min(low, placed.x(of: index, .upper), placed.x(of: index, .lower))
            high = max(high, placed.x(of: index, .upper), placed.x(of: index, .lower))
        }
        return low - Self.besideTrack...high + Self.besideTrack
    }

    private mutating func stackingOrder(of turning: [Int], in gap: ArraySlice<Int>) -> [Int] {
        var lines = gap.flatMap { [placed.x(of: $0, .upper), placed.x(of: $0, .lower)] }.sorted()
        let ends = turning.map { (from: placed.x(of: $0, .upper), to: placed.x(of: $0, .lower)) }
        var queues = [
            ends.indices.filter { ends[$0].from < ends[$0].to }.sorted { ends[$0] > ends[$1] }[...],
            ends.indices.filter { ends[$0].from > ends[$0].to }.sorted { ends[$0] < ends[$1] }[...],
        ]
        let byStart = ends.indices.sorted { ends[$0].from < ends[$1].from }
        var isClear = ends.map { _ in false }
        // A segment must wait for those that come down on the line on which it goes on down.
        func blockers(of index: Int) -> [Int] {
            byStart[byStart.partitionPoint { ends[$0].from > ends[index].to - Self.sameLine }...].prefix {
                ends[$0].from < ends[index].to + Self.sameLine
            }
            .filter {
                $0 != index && !isClear[$0] && (ends[$0].from < ends[$0].to) != (ends[index].from < ends[index].to)
            }
        }
        var stacked: [Int] = []
        while let fallback = queues.firstIndex(where: { !$0.isEmpty }) {
            let way = queues.firstIndex { $0.first.map { blockers(of: $0).isEmpty } ?? false } ?? fallback
            let index = queues[way].removeFirst()
            for blocker in blockers(of: index) {
                let (from, to) = ends[blocker]
                let line = Self.freeLine(from: from, toward: to, among: lines)
                lines.insert(line, at: lines.partitionPoint { $0 >= line })
                stepAside(turning[blocker], by: line - from)
                isClear[blocker] = true
            }
            isClear[index] = true
            stacked.append(turning[index])
        }
        return stacked
    }

    /// A place a short step from a vertical line that is clear of the gap's other `lines`, or as clear as can be.
    private static func freeLine(from: Double, toward to: Double, among lines: [Double]) -> Double {
        func room(at x: Double) -> Double {
            let next = lines.partitionPoint { $0 >= x }
            return lines[max(0, next - 1)..<min(next + 1, lines.count)].reduce(3) { min($0, abs($1 - x)) }
        }
        let places = [4.5, 3, 6, 7.5, 2, -4.5].map { (step: Double) in from + (from < to ? step : -step) }
        return places.max { room(at: $0) < room(at: $1) } ?? from
    }

    /// Moves a segment's upper line off another's: by sliding its port if there is room, and else by a sidestep.
    private mutating func stepAside(_ index: Int, by distance: Double) {
        let port = segments[index].upper
        let offset = placed.offsets[index].upper
        let isCrowded = graph.below[port.vertex].contains {
            $0 != index && abs(placed.offsets[$0].upper - offset - distance) < 4.5
        }
        if port.isFree, !isCrowded, placed.flanks[index] == nil,
            abs(offset + distance) <= graph.portReach(of: port.vertex, end: .upper)
        {
            placed.offsets[index].upper += distance
        } else {
            sidesteps[index] = distance
        }
    }
}

/// The height of the intervals stacked so far over each stretch of a line, in a segment tree.
private struct Skyline {
    private let stops: [Double]
    /// For each node of the tree, the height of what covers all of it, and of the highest thing within it.
    private var covers: [Int]
    private var peaks: [Int]

    init(_ coordinates: [Double]) {
        stops = coordinates.sorted()
        covers = Array(repeating: 0, count: 2 * stops.count)
        peaks = covers
    }

    /// Puts an interval on top of all that it overlaps, and returns its level.
    mutating func stack(_ interval: ClosedRange<Double>) -> Int {
        let first = stops.count + stops.partitionPoint { $0 >= interval.lowerBound }
        let last = stops.count + stops.partitionPoint { $0 >= interval.upperBound }
        var inside: [Int] = []
        var low = first
        var high = last + 1
        while low < high {
            if low & 1 == 1 { inside.append(low) }
            if high & 1 == 1 { inside.append(high - 1) }
            low = (low + 1) / 2
            high = high / 2
        }
        let over = [first, last].flatMap { sequence(first: $0) { $0 > 1 ? $0 / 2 : nil } }
        let level = max(inside.reduce(0) { max($0, peaks[$1]) }, over.reduce(0) { max($0, covers[$1]) })
        for node in inside { covers[node] = level + 1 }
        for node in inside + over { peaks[node] = max(peaks[node], level + 1) }
        return level
    }
}
