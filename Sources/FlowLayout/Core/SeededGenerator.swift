/// The one source of random numbers: SplitMix64, which gives the same sequence on every platform.
package struct SeededGenerator {
    private var state: UInt64

    /// Different streams of one seed are independent, so that parallel work does not depend on scheduling.
    package init(seed: UInt64, stream: Int = 0) {
        state = seed
        state = next() &+ UInt64(truncatingIfNeeded: stream) &* 0xD1B5_4A32_D192_ED03
    }

    mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        let mixed = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
        let again = (mixed ^ (mixed >> 27)) &* 0x94D0_49BB_1331_11EB
        return again ^ (again >> 31)
    }

    mutating func below(_ bound: Int) -> Int { Int(next().multipliedFullWidth(by: UInt64(bound)).high) }

    /// A number from 0 up to 1.
    package mutating func unit() -> Double { Double(next() >> 11) * 0x1p-53 }

    /// The standard library's shuffle may change between releases; this one does not.
    mutating func shuffle<Element>(_ elements: inout [Element]) {
        for index in elements.indices.dropFirst() { elements.swapAt(index, below(index + 1)) }
    }
}
