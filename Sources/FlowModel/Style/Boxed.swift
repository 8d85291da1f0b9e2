/// A large value that few elements have, kept on the heap so that the many without it stay small.
package final class Boxed<Value: Hashable & Sendable>: Hashable, Sendable {
    package let unboxed: Value

    package init(_ value: Value) { unboxed = value }

    package static func == (a: Boxed, b: Boxed) -> Bool { a.unboxed == b.unboxed }

    package func hash(into hasher: inout Hasher) { hasher.combine(unboxed) }
}
