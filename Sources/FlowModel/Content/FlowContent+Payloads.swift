/// Content in an element's `data`.
///
/// An editor changes only `label`. So content that FlowPress stores repeats the label that it stands for, and gives way
/// once the two differ.
extension FlowContent {
    private static let standsForKey: String = "for"

    /// The JSON to store beside a plain label, or nil if that label says it all.
    package func stored(beside label: String) -> JSONValue? {
        // Blank content hides the label, which then stands beside the node.
        let hidesLabel = self == "" && !label.isEmpty
        guard var members = (hidesLabel ? ["lines": []] : json).object else { return nil }
        members[Self.standsForKey] = .string(label)
        return .object(members)
    }

    /// Nil if there is nothing to draw. If something cannot be drawn, `faults` gets the reason.
    init?(stored json: JSONValue, key: String, beside label: String? = nil, faults: inout [String]) {
        if case .null = json { return nil }
        if let label, let original = json[Self.standsForKey]?.string, original != label {
            faults.append("its label was changed, so its \(key.quoted) is not drawn")
            return nil
        }
        do {
            try self.init(json: json)
        } catch {
            faults.append("\(error.inside(key)), so that is not drawn")
            return nil
        }
    }
}
