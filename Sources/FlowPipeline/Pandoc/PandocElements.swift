import FlowModel
import FlowReading

/// The id, the classes and the named values of an element of Pandoc's tree.
struct PandocAttributes {
    var id: String = ""
    var classes: [String] = []
    var values: [WrittenOption] = []

    var json: JSONValue {
        [
            .string(id), .array(classes.map(JSONValue.string)),
            .array(values.map { [.string($0.name), .string($0.value)] }),
        ]
    }
}

extension PandocAttributes {
    init?(_ json: JSONValue) {
        guard let parts = json.array, parts.count == 3, let id = parts[0].string else { return nil }
        let pairs = (parts[2].array ?? []).compactMap { $0.array?.compactMap(\.string) }.filter { $0.count == 2 }
        self.init(
            id: id, classes: parts[1].array?.compactMap(\.string) ?? [],
            values: pairs.map { WrittenOption(name: $0[0], value: $0[1]) })
    }
}

/// Makes and reads the elements of Pandoc's tree.
enum Pandoc {
    static func element(_ kind: String, _ content: JSONValue) -> JSONValue { ["t": .string(kind), "c": content] }

    static func rawHTML(_ html: String) -> JSONValue { element("RawBlock", ["html", .string(html)]) }

    static func image(_ attributes: PandocAttributes, words: [JSONValue], address: String, title: String = "")
        -> JSONValue
    {
        element("Image", [attributes.json, .array(words), [.string(address), .string(title)]])
    }

    static func figure(id: String, caption: [JSONValue], holding block: JSONValue) -> JSONValue {
        element("Figure", [PandocAttributes(id: id).json, [.null, [element("Plain", .array(caption))]], [block]])
    }

    static func words(of text: String) -> [JSONValue] {
        let words = text.split(omittingEmptySubsequences: false, whereSeparator: \.isWhitespace)
        let space: [JSONValue] = [["t": "Space"]]
        return Array(words.map { $0.isEmpty ? [] : [element("Str", .string(String($0)))] }.joined(separator: space))
    }

    /// A caption, with its emphasis, code and links.
    static func words(ofMarkdown markdown: String) -> [JSONValue] {
        FlowText(html: Markdown.html(ofSpans: markdown)).lines.flatMap(\.spans).flatMap { span in
            let none = PandocAttributes().json
            let isCode = span.style.family == .monospace
            var words = isCode ? [element("Code", [none, .string(span.text)])] : words(of: span.text)
            if span.style.isItalic { words = [element("Emph", .array(words))] }
            if span.style.isBold { words = [element("Strong", .array(words))] }
            if let href = span.style.href { words = [element("Link", [none, .array(words), [.string(href), ""]])] }
            return words
        }
    }

    /// The plain text of a value in a document's metadata.
    static func text(of json: JSONValue) -> String {
        if json["t"] == "Space" { return " " }
        if json["t"] == "MetaList" { return (json["c"]?.array ?? []).map(text(of:)).joined(separator: ",") }
        return json.string ?? json.bool.map(String.init) ?? json.array?.map(text(of:)).joined()
            ?? json["c"].map(text(of:)) ?? ""
    }
}
