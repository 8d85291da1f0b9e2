import FlowModel
import FlowReading

/// A style sheet of Cytoscape.js, as far as its selectors look at one element alone.
struct CytoscapeSheet {
    enum Element { case node, group, edge }

    /// One part of a selector, such as `node`, `#a`, `.big`, `:parent` or `[weight > 3]`.
    private typealias Test = (JSONNode, Element) -> Bool

    private var rules: [(selectors: [[Test]], style: JSONNode)] = []

    /// Nil for anything but a list of rules.
    init?(_ json: JSONNode, warnings: inout WarningList) {
        guard json.elements.first != nil else { return nil }
        for rule in json.elements {
            guard let text = rule["selector"]?.string, let style = rule["style"] ?? rule["css"] else { continue }
            let selectors = text.split(separator: ",").map { Self.tests(in: $0.trimmed[...]) }
            if selectors.contains(where: { $0 == nil }) {
                warnings.add(
                    "the selector \(text.quoted) is not understood, so its style is left out", at: rule.range.lowerBound
                )
            }
            rules.append((selectors.compactMap { $0 }, style))
        }
    }

    /// The styles that apply to an element, the weakest first.
    func styles(of json: JSONNode, as element: Element) -> [JSONNode] {
        rules.filter { $0.selectors.contains { $0.allSatisfy { $0(json, element) } } }.map(\.style)
    }

    private static func tests(in selector: Substring) -> [Test]? {
        var tests: [Test] = []
        var rest = selector
        while let mark = rest.first {
            let isBracket = mark == "["
            let body = rest.dropFirst("#.:[".contains(mark) ? 1 : 0).prefix {
                isBracket ? $0 != "]" : !"#.:[ >".contains($0)
            }
            guard !body.isEmpty, let test = isBracket ? comparison(body) : test(mark, name: String(body)) else {
                return nil
            }
            tests.append(test)
            rest = rest[body.endIndex...].dropFirst(isBracket ? 1 : 0)
        }
        return tests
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

    private static func comparison(_ text: Substring) -> Test? {
        let key = text.prefix { !"=!<>^$*@".contains($0) }
        let sign = text[key.endIndex...].prefix { "=!<>^$*@".contains($0) }
        let wanted = text[sign.endIndex...].trimmed.filter { $0 != "\"" && $0 != "'" }
        func value(_ json: JSONNode) -> String? {
            json["data"]?[key.trimmed].flatMap { $0.text ?? $0.bool?.description }
        }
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
