/// The members of a JSON object, in order. Of a repeated key the last counts, as in JavaScript.
public struct JSONObject: Hashable, Sendable, RandomAccessCollection {
    private var members: [(key: String, value: JSONValue)]

    /// Creates an object.
    public init(_ members: [(key: String, value: JSONValue)] = []) { self.members = members }

    /// The index of the first member.
    public var startIndex: Int { 0 }
    /// The number of members.
    public var endIndex: Int { members.count }
    /// The member at an index.
    public subscript(index: Int) -> (key: String, value: JSONValue) { members[index] }

    /// The value of a key. Setting a new key appends it, and setting nil removes it.
    public subscript(key: String) -> JSONValue? {
        get { members.last { $0.key == key }?.value }
        set {
            guard let newValue else { return members.removeAll { $0.key == key } }
            if let index = members.lastIndex(where: { $0.key == key }) {
                members[index].value = newValue
            } else {
                members.append((key, newValue))
            }
        }
    }

    /// Compares members, whatever their order.
    public static func == (a: Self, b: Self) -> Bool { a.unordered == b.unordered }

    /// Hashes members, whatever their order.
    public func hash(into hasher: inout Hasher) { hasher.combine(unordered) }

    private var unordered: [String: JSONValue] { Dictionary(members.map { ($0.key, $0.value) }) { _, last in last } }
}
