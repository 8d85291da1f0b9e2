import FlowModel
import FlowReading

/// A style sheet of Cytoscape.js, as far as its selectors look at one element alone.
struct CytoscapeSheet {
    enum Element { case node, group, edge }

    private typealias Test = (JSONNode, Element) -> Bool

    /// Something that few elements have, by which the rules that ask for it are found.
    private enum Trait: Hashable {
        case field(String, value: String)
        case className(String)
    }

    private struct Selector {
        /// One for each part, such as `node`, `#a`, `.big`, `:parent` or `[weight > 3]`.
        var tests: [Test] = []
        var trait: Trait?
    }

    private var rules: [(selector: Selector, style: JSONNode)] = []
    /// The places of the rules. A sheet may have a rule for each element, so trying them all would be quadratic.
    private var rulesByTrait: [Trait?: [Int]] = [:]

    /// Nil for anything but a list of rules.
    init?(_ json: JSONNode, warnings: inout WarningList) {
        guard json.elements.first != nil else { return nil }
        for rule in json.elements {
            guard let text = rule["selector"]?.string, let style = rule["style"] ?? rule["css"] else { continue }
            let selectors = text.split(separator: ",").map { Self.selector($0.trimmed[...]) }
            if selectors.contains(where: { $0 == nil }) {
                warnings.add(
                    "the selector \(text.quoted) is not understood, so its style is left out", at: rule.range.lowerBound
                )
            }
            for case let selector? in selectors {
                rulesByTrait[selector.trait, default: []].append(rules.count)
                rules.append((selector, style))
            }
        }
    }

    /// The styles that apply to an element, the weakest first.
    func styles(of json: JSONNode, as element: Element) -> [JSONNode] {
        let fields = json["data"]?.members.compactMap { key, value in
            Self.text(of: value).map { Trait.field(key.string ?? "", value: $0) }
        }
        let traits: [Trait?] = [nil] + (fields ?? []) + Self.classes(of: json).map(Trait.className)
        return traits.flatMap { rulesByTrait[$0] ?? [] }.sorted().map { rules[$0] }
            .filter { $0.selector.tests.allSatisfy { $0(json, element) } }.map(\.style)
    }

    private static func text(of value: JSONNode) -> String? { value.text ?? value.bool?.description }

    private static func selector(_ text: Substring) -> Selector? {
        var selector = Selector()
        var rest = text
        while let mark = rest.first {
            let isBracket = mark == "["
            let body = rest.dropFirst("#.:[".contains(mark) ? 1 : 0).prefix {
                isBracket ? $0 != "]" : !"#.:[ >".contains($0)
            }
            guard !body.isEmpty, let test = isBracket ? comparison(body) : test(mark, name: String(body)) else {
                return nil
            }
            selector.tests.append(test)
            selector.trait = trait(mark, body) ?? selector.trait
            rest = rest[body.endIndex...].dropFirst(isBracket ? 1 : 0)
        }
        return selector
    }

    private static func trait(_ mark: Character, _ body: Substring) -> Trait? {
        if mark == "#" { return .field("id", value: String(body)) }
        if mark == "." { return .className(String(body)) }
        let (key, sign, wanted) = parts(ofComparison: body)
        return mark == "[" && sign == "=" ? .field(key.trimmed, value: wanted) : nil
    }

    private static func parts(ofComparison text: Substring) -> (key: Substring, sign: Substring, wanted: String) {
        let key = text.prefix { !"=!<>^$*@".contains($0) }
        let sign = text[key.endIndex...].prefix { "=!<>^$*@".contains($0) }
        return (key, sign, text[sign.endIndex...].trimmed.filter { $0 != "\"" && $0 != "'" })
    }

    private static func test(_ mark: Character, name: String) -> Test? {
        switch (mark, name) {
        case ("#", _): { json, _ in json["data"]?["id"]?.text == name }
        case (".", _): { json, _ in classes(of: json).contains(name) }
        case (":", "parent"): { _, element in element == .group }
        case (":", "childless"): { _, element in element == .node }
        case (":", "child"): { json, _ in json["data"]?.present("parent") != nil }
        case (":", "selected"): { json, _ in json["selected"]?.bool == true }
        case (":", "unselected"): { json, _ in json["selected"]?.bool != true }
        case (":", "active"), (":", "grabbed"), (_, "core"): { _, _ in false }
        case (_, "node"): { _, element in element != .edge }
        case (_, "edge"): { _, element in element == .edge }
        case (_, "*"): { _, _ in true }
        default: nil
        }
    }

    private static func comparison(_ body: Substring) -> Test? {
        let (key, sign, wanted) = parts(ofComparison: body)
        func value(_ json: JSONNode) -> String? { json["data"]?[key.trimmed].flatMap(text(of:)) }
        func ordered(_ holds: @escaping (Double, Double) -> Bool) -> Test? {
            Double(wanted).map { limit in
                { json, _ in value(json).flatMap(Double.init).map { holds($0, limit) } ?? false }
            }
        }
        return switch sign {
        case "" where key.hasPrefix("?"): { json, _ in json["data"]?[key.dropFirst().trimmed]?.value.isSet == true }
        case "": { json, _ in value(json) != nil }
        case "=": { json, _ in value(json) == wanted }
        case "!=": { json, _ in value(json) != wanted }
        case "<": ordered(<)
        case "<=": ordered(<=)
        case ">": ordered(>)
        case ">=": ordered(>=)
        default: nil
        }
    }

    private static func classes(of json: JSONNode) -> [String] {
        json["classes"].map { $0.string?.split(separator: " ").map(String.init) ?? $0.elements.compactMap(\.string) }
            ?? []
    }
}
