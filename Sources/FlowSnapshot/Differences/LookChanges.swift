import FlowModel
import FlowRender

/// One of an element's labels, in two drawings.
struct LabelPair {
    /// The label's key in the geometry format.
    let key: String
    let old: String?
    let new: String?

    init(_ key: String, _ old: Geometry.Label?, _ new: Geometry.Label?) {
        self.key = key
        self.old = old?.text
        self.new = new?.text
    }

    /// What happened to the words, as a predicate. Nil if they are the same.
    var change: String? {
        let noun = key.identifierWords.joined(separator: " ")
        switch (old, new) {
        case (let old?, let new?) where old != new:
            if let change = Self.changeOfLines(from: old, to: new) { return change }
            let texts = quotedPair(old, new)
            return "\(key == "label" ? "is now labelled" : "now has the \(noun)") \(texts.new), not \(texts.old)"
        case (let old?, nil): return "lost its \(noun) \(old.quoted)"
        case (nil, let new?): return "gained the \(noun) \(new.quoted)"
        default: return nil
        }
    }

    /// For a card or a note, only the lines that differ. Nil if the two have no line in common at either end.
    private static func changeOfLines(from old: String, to new: String) -> String? {
        let before = old.split(whereSeparator: \.isNewline)
        let after = new.split(whereSeparator: \.isNewline)
        let head = zip(before, after).prefix { $0 == $1 }.count
        let tail = zip(before.dropFirst(head).reversed(), after.dropFirst(head).reversed()).prefix { $0 == $1 }.count
        let texts = [before, after].map { $0.dropFirst(head).dropLast(tail).joined(separator: " / ").onOneLine }
        guard head + tail > 0, texts[0] != texts[1] else { return nil }
        let quoted = quotedPair(texts[0], texts[1])
        return texts[0].isEmpty
            ? "now also shows \(quoted.new)"
            : texts[1].isEmpty ? "no longer shows \(quoted.old)" : "now shows \(quoted.new), not \(quoted.old)"
    }

    /// Whether a look changed only because the words did.
    func explains(_ look: String) -> Bool {
        guard old != new else { return false }
        if key == "label", look == "rowLines" || look == "ports" { return true }
        return look.hasPrefix(key + ".")
            && (old == nil || new == nil || look == key + ".shown" || look == key + ".content")
    }
}

/// What differs in the looks of one element.
struct LookChanges {
    let old: JSONObject
    let new: JSONObject
    let labels: [LabelPair]

    /// Whether a card says the same, but would not with its fields in full.
    var isCutOffTextChanged: Bool {
        old[Self.contentKey]?["digest"] != new[Self.contentKey]?["digest"]
            && !labels.contains { $0.explains(Self.contentKey) }
    }

    private static let contentKey: String = "label.content"

    /// As in `fill #ffffff → #000000`. Nil if nothing differs.
    func text(ignoring ignored: String?) -> String? {
        let differing = Self.keys(old, new).filter { key in
            key != ignored && old[key] != new[key] && !(key == Self.contentKey && isCutOffTextChanged)
                && !labels.contains { $0.explains(key) }
        }
        let details = differing.map { key in
            let (path, before, after) =
                key.hasSuffix(".content") ? Self.firstDifference(old[key], new[key]) : ("", old[key], new[key])
            return "\(key)\(path) \(Self.text(of: before)) → \(Self.text(of: after))"
        }
        return details.joined(separator: ", ").nilIfEmpty
    }

    private static func keys(_ old: JSONObject, _ new: JSONObject) -> [String] {
        old.map(\.key) + new.map(\.key).filter { old[$0] == nil }
    }

    /// The way to the first part of some content that differs, since the whole would fill a page.
    private static func firstDifference(_ old: JSONValue?, _ new: JSONValue?) -> (
        path: String, old: JSONValue?, new: JSONValue?
    ) {
        var step: (name: String, old: JSONValue?, new: JSONValue?)?
        if let before = old?.object, let after = new?.object {
            step = keys(before, after).first { before[$0] != after[$0] }.map { ("." + $0, before[$0], after[$0]) }
        } else if let before = old?.array, let after = new?.array, before.count == after.count {
            step = before.indices.first { before[$0] != after[$0] }.map { ("[\($0)]", before[$0], after[$0]) }
        }
        guard let step else { return ("", old.map(brief), new.map(brief)) }
        let inner = firstDifference(step.old, step.new)
        return (step.name + inner.path, inner.old, inner.new)
    }

    private static func brief(_ part: JSONValue) -> JSONValue {
        part.object == nil && part.array == nil ? part : .string(part.serialized().filter { $0 != "\"" })
    }

    private static func text(of look: JSONValue?) -> String {
        guard let look else { return "none" }
        if let members = look.object { return members.map { text(of: $0.value) }.joined(separator: " ") }
        guard let string = look.string else { return look.serialized() }
        return string.allSatisfy { $0.isLetter || $0.isNumber || $0 == "#" } ? string : string.quoted
    }
}
