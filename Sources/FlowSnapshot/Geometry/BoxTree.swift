import FlowModel

/// Finds the rectangles that meet a given one: a bounding-volume hierarchy, split at the median of its longer side.
struct BoxTree {
    private struct Branch {
        var bounds: FlowRect
        var items: Range<Int>
        /// The first of its two children, which are adjacent.
        var firstChild: Int?
    }

    private let boxes: [FlowRect]
    private var order: [Int]
    private var branches: [Branch] = []

    init(_ boxes: [FlowRect]) {
        self.boxes = boxes
        order = Array(boxes.indices)
        addBranch(boxes.indices)
        var index = 0
        while index < branches.count {
            defer { index += 1 }
            let (bounds, items) = (branches[index].bounds, branches[index].items)
            guard items.count > 8 else { continue }
            let isWide = bounds.width > bounds.height
            order[items].sort {
                isWide ? boxes[$0].center.x < boxes[$1].center.x : boxes[$0].center.y < boxes[$1].center.y
            }
            branches[index].firstChild = branches.count
            addBranch(items.prefix(items.count / 2))
            addBranch(items.dropFirst(items.count / 2))
        }
    }

    private mutating func addBranch(_ items: Range<Int>) {
        guard let bounds = FlowRect(enclosing: order[items].map { boxes[$0] }) else { return }
        branches.append(Branch(bounds: bounds, items: items))
    }

    /// A rectangle that touches `area` and passes a test. The same input always gives the same one.
    func first(meeting area: FlowRect, where passes: (Int) -> Bool) -> Int? {
        func meets(_ box: FlowRect) -> Bool {
            box.x <= area.maxX && area.x <= box.maxX && box.y <= area.maxY && area.y <= box.maxY
        }
        var pending = branches.isEmpty ? [] : [0]
        while let index = pending.popLast() {
            let branch = branches[index]
            guard meets(branch.bounds) else { continue }
            if let child = branch.firstChild {
                pending.append(child + 1)
                pending.append(child)
            } else if let found = order[branch.items].first(where: { meets(boxes[$0]) && passes($0) }) {
                return found
            }
        }
        return nil
    }
}
