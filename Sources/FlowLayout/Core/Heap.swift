/// A binary heap that hands out the item with the lowest key first.
package struct Heap {
    private var entries: [(key: Float, item: Int32)] = []

    package init() {}

    package var lowestKey: Float? { entries.first?.key }

    mutating func removeAll() { entries.removeAll(keepingCapacity: true) }

    package mutating func insert(_ item: Int, key: Float) {
        entries.append((key, Int32(item)))
        entries.withUnsafeMutableBufferPointer { entries in
            var index = entries.count - 1
            while index > 0, entries[(index - 1) / 2].key >= key {
                entries[index] = entries[(index - 1) / 2]
                index = (index - 1) / 2
            }
            entries[index] = (key, Int32(item))
        }
    }

    package mutating func popLowest() -> (key: Float, item: Int)? {
        guard let last = entries.popLast() else { return nil }
        let lowest = entries.first ?? last
        entries.withUnsafeMutableBufferPointer { entries in
            guard !entries.isEmpty else { return }
            var index = 0
            while 2 * index + 1 < entries.count {
                var child = 2 * index + 1
                if child + 1 < entries.count, entries[child + 1].key < entries[child].key { child += 1 }
                guard entries[child].key < last.key else { break }
                entries[index] = entries[child]
                index = child
            }
            entries[index] = last
        }
        return (lowest.key, Int(lowest.item))
    }
}
