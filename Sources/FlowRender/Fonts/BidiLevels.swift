import CFriBidi

/// The embedding levels of the Unicode bidirectional algorithm, where odd means right to left.
struct BidiLevels {
    private(set) var levels: [Int8]
    private(set) var isRightToLeft: Bool = false

    /// - Parameter isRightToLeft: The paragraph's direction, or nil to take it from the first letter.
    init(_ scalars: [Unicode.Scalar], isRightToLeft: Bool?) {
        levels = [Int8](repeating: 0, count: scalars.count)
        let firstHebrew: UInt32 = 0x590
        guard isRightToLeft == true || scalars.contains(where: { $0.value >= firstHebrew }) else { return }
        var types = [UInt32](repeating: 0, count: scalars.count)
        var brackets = types
        let direction: Int32 = isRightToLeft.map { $0 ? 1 : 0 } ?? -1
        self.isRightToLeft =
            bidi_levels(scalars.map(\.value), Int32(scalars.count), direction, &types, &brackets, &levels) != 0
    }

    /// Puts runs from logical order into left-to-right order (rule L2).
    static func reorder<Run>(_ runs: inout [Run], level: (Run) -> Int8) {
        for threshold in stride(from: runs.map(level).max() ?? 0, to: 0, by: -1) {
            var start = 0
            while start < runs.count {
                let end = runs[start...].firstIndex { level($0) < threshold } ?? runs.count
                runs[start..<end].reverse()
                start = end + 1
            }
        }
    }
}
