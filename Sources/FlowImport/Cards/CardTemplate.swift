import FlowModel

/// What a path starts from: a node or an edge, or one member of a list in it.
struct CardScope {
    let node: JSONValue
    let item: JSONValue
    /// The member's key, if the list is an object.
    var key: String?
    /// The member's place in its list, from 1.
    var number: Int = 1
}

/// The way to a value, such as `data.inputs.0.name`.
///
/// It starts at the current member, or with `/` at the node. `*` stands for every member, and `$name` for the text of the
/// current member's `name`. `@key`, `@number` and `@value` are the member's key, its place and itself.
struct CardPath: Hashable, Sendable {
    private let startsAtNode: Bool
    private let steps: [String]

    init(_ text: Substring) {
        startsAtNode = text.hasPrefix("/")
        steps = text.dropFirst(startsAtNode ? 1 : 0).split(separator: ".").map(\.trimmed)
    }

    init(json: JSONValue) throws(ValueFault) { self.init(try ValueReader.string(of: json)[...]) }

    func values(in scope: CardScope) -> [(key: String?, value: JSONValue)] {
        steps.reduce([(key: scope.key, value: startsAtNode ? scope.node : scope.item)]) { found, step in
            switch step {
            case "@value": return found
            case "@key": return scope.key.map { [(nil, .string($0))] } ?? []
            case "@number": return [(nil, JSONValue(Double(scope.number)))]
            case "*": return found.flatMap(\.value.children)
            default:
                guard let key = step.hasPrefix("$") ? scope.item[String(step.dropFirst())]?.text : step else {
                    return []
                }
                return found.compactMap { _, value in
                    let element = Int(key).flatMap { $0 < 0 ? nil : value.array?.dropFirst($0).first }
                    return (element ?? value[key]).map { (key, $0) }
                }
            }
        }
    }

    func exists(in json: JSONNode) -> Bool { steps.reduce(json) { (node: JSONNode?, key) in node?[key] } != nil }
}

/// Text with paths in braces, such as `Case {@number}`, or a list of such texts. The first whose paths all hold text counts.
struct CardTemplate: Hashable, Sendable {
    private enum Filter: Hashable {
        /// `flux_denoise` becomes `Flux Denoise`.
        case words
        /// `base.readFile` becomes `Read File`.
        case lastName
        /// One of the parts between bars, from 1.
        case part(Int)
    }

    private enum Piece: Hashable {
        case text(String)
        case path(CardPath, Filter?)
    }

    private let alternatives: [[Piece]]

    init(json: JSONValue) throws(ValueFault) {
        alternatives = json.array == nil ? [try Self.pieces(of: json)] : try ValueReader.elements(of: json, Self.pieces)
    }

    func text(in scope: CardScope) -> String? {
        alternatives.lazy.compactMap { pieces in
            let texts = pieces.compactMap { Self.text(of: $0, in: scope) }
            return texts.count == pieces.count ? texts.joined() : nil
        }.first
    }

    private static func text(of piece: Piece, in scope: CardScope) -> String? {
        switch piece {
        case .text(let text): return text
        case .path(let path, let filter):
            guard let text = path.values(in: scope).compactMap(\.value.shownText).joined(separator: ", ").nilIfEmpty
            else { return nil }
            switch filter {
            case nil: return text
            case .part(let number): return text.split(separator: "|").dropFirst(number - 1).first.map(String.init)
            case .lastName: return text.split(separator: ".").last.map { String($0).asTitle }
            case .words:
                return text.split(separator: "_").map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined(
                    separator: " ")
            }
        }
    }

    private static func pieces(of json: JSONValue) throws(ValueFault) -> [Piece] {
        var pieces: [Piece] = []
        var rest = try ValueReader.string(of: json)[...]
        while let open = rest.firstIndex(of: "{") {
            guard let close = rest[open...].firstIndex(of: "}") else { throw ValueFault("a \"{\" is never closed") }
            let parts = rest[open..<close].dropFirst().split(separator: "|", maxSplits: 1)
            let filter = parts.count == 2 ? try self.filter(parts[1].trimmed) : nil
            pieces += [.text(String(rest[..<open])), .path(CardPath(parts.first ?? ""), filter)]
            rest = rest[close...].dropFirst()
        }
        return pieces + [.text(String(rest))]
    }

    private static func filter(_ name: String) throws(ValueFault) -> Filter {
        if name == "words" { return .words }
        if name == "last name" { return .lastName }
        guard name.hasPrefix("part "), let number = Int(name.dropFirst(5)), number >= 1 else {
            throw ValueFault("expected the filter \"words\", \"last name\" or \"part N\", found \(name.quoted)")
        }
        return .part(number)
    }
}

extension JSONValue {
    /// The elements of an array, or the members of an object with their keys.
    var children: [(key: String?, value: JSONValue)] {
        array?.map { (nil, $0) } ?? object?.map { ($0.key, $0.value) } ?? []
    }

    /// A string, number or flag, or a list of those. An object has no text, so nothing inside one is ever drawn.
    var shownText: String? {
        let parts = (array ?? [self]).compactMap { $0.text ?? $0.bool?.description }.filter {
            !$0.allSatisfy(\.isWhitespace)
        }
        return parts.joined(separator: ", ").nilIfEmpty
    }

    /// False for null, false, and an empty text or list.
    var isSet: Bool { bool ?? (text.map { !$0.isEmpty } ?? !children.isEmpty) }
}

extension String {
    /// `readFile` as `Read File`.
    var asTitle: String { identifierWords.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined(separator: " ") }
}
