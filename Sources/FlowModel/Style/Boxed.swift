/// A large value that few elements have, kept on the heap so that the many without it stay small.
@dynamicMemberLookup
package indirect enum Boxed<Value: Hashable & Sendable>: Hashable, Sendable {
    case value(Value)

    package init(_ value: Value) { self = .value(value) }

    package subscript<Member>(dynamicMember member: KeyPath<Value, Member>) -> Member {
        switch self {
        case .value(let value): value[keyPath: member]
        }
    }
}
