/// Items sorted into numbered buckets, in two flat arrays. Items keep their order within a bucket.
package struct Buckets: Sendable {
    static let empty: Buckets = Buckets(count: 0, keys: [])

    private(set) var starts: [Int]
    private(set) var items: [Int]

    /// Puts each index of `keys` into the bucket that its key names, and leaves out those with a negative key.
    package init(count: Int, keys: [Int]) {
        var starts = [Int](repeating: 0, count: count + 2)
        for key in keys where key >= 0 { starts[key + 2] += 1 }
        let items = starts.withUnsafeMutableBufferPointer { starts in
            for bucket in 0..<count { starts[bucket + 2] += starts[bucket + 1] }
            return [Int](unsafeUninitializedCapacity: starts[count + 1]) { items, filled in
                filled = starts[count + 1]
                for (item, key) in keys.enumerated() where key >= 0 {
                    items[starts[key + 1]] = item
                    starts[key + 1] += 1
                }
            }
        }
        starts.removeLast()
        self.starts = starts
        self.items = items
    }

    var count: Int { starts.count - 1 }

    package subscript(bucket: Int) -> ArraySlice<Int> { items[starts[bucket]..<starts[bucket + 1]] }

    package func size(of bucket: Int) -> Int { starts[bucket + 1] - starts[bucket] }

    /// The buckets with each item replaced by another.
    func mapItems(_ transform: (Int) -> Int) -> Buckets {
        var copy = self
        copy.items = items.map(transform)
        return copy
    }
}
