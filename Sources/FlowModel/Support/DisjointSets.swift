/// Sets that can be merged. Each is named by its lowest member.
package struct DisjointSets {
    private var leaders: [Int]

    package init(count: Int) { leaders = Array(0..<count) }

    package mutating func find(_ member: Int) -> Int {
        var current = member
        while leaders[current] != current {
            leaders[current] = leaders[leaders[current]]
            current = leaders[current]
        }
        return current
    }

    package mutating func merge(_ a: Int, _ b: Int) {
        let first = find(a)
        let second = find(b)
        leaders[max(first, second)] = min(first, second)
    }

    /// A number for each member's set, counting from 0 in the order of the sets' lowest members.
    package mutating func numbered() -> (numbers: [Int], count: Int) {
        var numbers = leaders
        var count = 0
        for member in leaders.indices {
            let leader = find(member)
            numbers[member] = leader == member ? count : numbers[leader]
            if leader == member { count += 1 }
        }
        return (numbers, count)
    }
}
