/// Memory for the measured hot loops, which cannot afford an array's bounds and uniqueness checks.
///
/// Everything is freed with the arena, so a pointer must not outlive the object that owns it.
final class Arena {
    private static let usualAllocations: Int = 10

    private var allocations: [UnsafeMutableRawPointer] = []

    init() { allocations.reserveCapacity(Self.usualAllocations) }

    func make<Element: BitwiseCopyable>(_ count: Int, _ value: Element) -> UnsafeMutablePointer<Element> {
        let pointer = UnsafeMutablePointer<Element>.allocate(capacity: count + 1)
        pointer.initialize(repeating: value, count: count + 1)
        allocations.append(pointer)
        return pointer
    }

    func copy<Element: BitwiseCopyable>(_ elements: [Element]) -> UnsafeMutablePointer<Element> {
        let pointer = UnsafeMutablePointer<Element>.allocate(capacity: elements.count + 1)
        pointer.initialize(from: elements, count: elements.count)
        allocations.append(pointer)
        return pointer
    }

    deinit {
        for allocation in allocations { allocation.deallocate() }
    }
}
